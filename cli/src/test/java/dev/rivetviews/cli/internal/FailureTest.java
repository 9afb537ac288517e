package dev.rivetviews.cli.internal;

import static dev.rivetviews.cli.internal.Shell.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.cli.Main;
import dev.rivetviews.cli.internal.command.Cli;
import dev.rivetviews.cli.internal.output.Terminal;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.project.internal.config.Project;
import dev.rivetviews.project.internal.history.Writes;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No failure exits as a success or as a finding, and each gives its cause. */
class FailureTest {
    private static final Path FULL_DISK = Path.of("/dev/full");

    private Shell box;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        box = new Shell(Files.createDirectory(folder.resolve("my project")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBugHasAnExitCodeOfItsOwn(boolean isError) {
        StringWriter err = new StringWriter();
        Writer broken = new StringWriter() {
            @Override
            public void write(String text, int offset, int length) {
                if (isError) {
                    throw new StackOverflowError();
                }
                throw new IllegalStateException();
            }
        };

        assertThat(Cli.run(new Terminal(new PrintWriter(broken), new PrintWriter(err), Map.of(), false), "completion"))
                .isEqualTo(70);
        assertThat(err.toString()).contains("report this as a bug").doesNotContain("\tat ");
    }

    @Test
    void aBadPathIsBadInput() {
        box.write("db/a.yaml", "").write("db/list.yaml", "databaseChangeLog: [include: {file: \"x\\0/a.yaml\"}]");

        assertThat(box.project("h2", "liquibase", "").run("check").exits(2).err())
                .contains("is not a path here");
    }

    @Test
    void textThatTheLocaleLostIsRefusedAndNotShown() {
        assertThat(box.views(ORDERS)
                        .run("plan", "--placeholder", "s=gr\uFFFDe")
                        .exits(2)
                        .err())
                .contains("argument 3", "LC_ALL");
        box.environment.put("RIVET_VIEWS_PASSWORD", "s3cret\uFFFD");
        assertThat(box.run("plan", "--url", "jdbc:h2:mem:").exits(2).err())
                .contains("RIVET_VIEWS_PASSWORD", "LC_ALL")
                .doesNotContain("s3cret");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamedWithTheFile() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectory(box.root.resolve("db")).resolve(".rivet-views.partial"), FULL_DISK);

        assertThat(box.views(ORDERS).run("generate").exits(2).err())
                .contains("V1__orders_create.rivet.yaml: No space left");
        assertThat(box.files()).containsOnlyKeys("rivet-views.yaml");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void lostOutputIsAFailure() throws Exception {
        Process process =
                java(Main.class, "--version").redirectOutput(FULL_DISK.toFile()).start();

        assertThat(process.getErrorStream())
                .asString(StandardCharsets.UTF_8)
                .contains("standard output: No space left");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void writersInSeveralProcessesNeverOverlap() throws Exception {
        box.views();
        List<Process> writers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            writers.add(java(BusyWriter.class, box.path("rivet-views.yaml"))
                    .redirectErrorStream(true)
                    .start());
        }

        for (Process writer : writers) {
            String output = new String(writer.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(writer.waitFor()).as(output).isZero();
        }
    }

    private static ProcessBuilder java(Class<?> main, String argument) {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                argument);
        command.environment().put("LC_ALL", "C");
        return command;
    }

    /** Fails if it finds another writer's mark while it has the right to write. */
    static final class BusyWriter {
        private BusyWriter() {}

        public static void main(String[] args) throws IOException {
            Project project = Project.read(Path.of(args[0]));
            for (int i = 0; i < 10_000; i++) {
                try {
                    Writes writes = Writes.begin(project);
                    Files.delete(Files.createFile(project.file().resolveSibling("mark")));
                    writes.close();
                } catch (InvalidInputException busy) {
                    // Another has its turn.
                }
            }
        }
    }
}
