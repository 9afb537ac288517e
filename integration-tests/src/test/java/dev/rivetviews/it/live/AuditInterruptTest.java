package dev.rivetviews.it.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Processes;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AuditInterruptTest {
    private static final String SLEEPERS =
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";

    /** A termination signal takes the same way through the JVM as Ctrl-C. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(120)
    void aSignalCancelsTheQueryOnTheServer(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("rivet-views.yaml"), "warehouse: postgres\nmigrations: {tool: flyway, directory: db}\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("db")).resolve("V1__t.rivet.yaml"),
                "{tableName: t, " + Views.CDC + "}");
        try (Scratch scratch = TestEngine.POSTGRES.open()) {
            scratch.execute(
                    "CREATE VIEW t__changes AS SELECT ''::text AS __op, ''::text AS __pos, 0 AS __seq, 1 AS id FROM pg_sleep(600)");
            ProcessBuilder command = Processes.command(
                    Path.of(System.getProperty("java.home"), "bin", "java"),
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    System.getProperty("java.class.path"),
                    "dev.rivetviews.cli.Main",
                    "audit",
                    "--url",
                    scratch.url(),
                    "--user",
                    scratch.user());
            command.environment().put("RIVET_VIEWS_PASSWORD", scratch.password());
            Process audit = command.directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
            try {
                while (scratch.rows(SLEEPERS).isEmpty()) {
                    assertThat(audit.isAlive())
                            .as(Files.readString(folder.resolve("log")))
                            .isTrue();
                    Thread.sleep(50);
                }
                audit.destroy();
                assertThat(audit.waitFor()).isNotZero();
                assertThat(scratch.rows(SLEEPERS)).isEmpty();
            } finally {
                audit.destroyForcibly();
            }
        }
    }
}
