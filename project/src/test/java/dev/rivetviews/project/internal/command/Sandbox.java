package dev.rivetviews.project.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.script.ViewChange;
import dev.rivetviews.internal.yaml.Placeholders;
import dev.rivetviews.project.internal.config.Project;
import dev.rivetviews.project.internal.history.History;
import dev.rivetviews.project.internal.plan.Planner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project in a folder of its own, on which commands run in this process. */
final class Sandbox {
    static final String ORDERS = "{tableName: orders, primaryKey: [id], engine: postgres}";

    final Path root;
    final Map<String, String> environment = new HashMap<>();

    record Run(int exitCode, String out, String err) {
        Run exits(int expected) {
            assertThat(exitCode).as(out + err).isEqualTo(expected);
            assertThat(err).doesNotContain("Exception", "\tat ");
            return this;
        }

        JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    Sandbox(Path root) {
        this.root = root;
    }

    /** A Flyway project for PostgreSQL. Each view is a flow mapping. */
    Sandbox views(String... views) {
        return project("postgres", "flyway", "views: [" + String.join(", ", views) + "]");
    }

    Sandbox project(String warehouse, String tool, String rest) {
        return write(
                "rivet-views.yaml",
                "warehouse: " + warehouse + "\nmigrations: {tool: " + tool + ", directory: db}\n" + rest);
    }

    Sandbox write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Sandbox write(String name, byte[] bytes) {
        try {
            Files.createDirectories(root.resolve(name).getParent());
            Files.write(root.resolve(name), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String read(String name) {
        try {
            return Files.readString(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Sandbox replace(String name, String old, String replacement) {
        assertThat(read(name)).contains(old);
        return write(name, read(name).replace(old, replacement));
    }

    String path(String name) {
        return root.resolve(name).toString();
    }

    /** The text of every file, by its path. */
    Map<String, String> files() {
        try (Stream<Path> paths = Files.walk(root)) {
            Map<String, String> files = new TreeMap<>();
            paths.filter(Files::isRegularFile)
                    .map(path -> root.relativize(path).toString().replace('\\', '/'))
                    .forEach(name -> files.put(name, read(name)));
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> migrations() {
        return files().keySet().stream()
                .filter(name -> name.startsWith("db/"))
                .map(name -> name.substring(3))
                .toList();
    }

    Sandbox generate(String... options) {
        run(Stream.concat(Stream.of("generate"), Stream.of(options)).toArray(String[]::new))
                .exits(0);
        return this;
    }

    Run run(String... args) {
        return bare(Stream.concat(Stream.of(args), Stream.of("--project", path("rivet-views.yaml")))
                .toArray(String[]::new));
    }

    /** Without {@code --project}. */
    Run bare(String... args) {
        return new Invocation(environment, args).run();
    }

    /** The views that the project asks for. */
    List<ViewDefinition> desired() throws SQLException {
        return Planner.desired(project(), unreplaced(), warning -> {}).stream()
                .map(change -> ((ViewChange.Create) change).definition())
                .toList();
    }

    List<Migration> history() {
        return History.changes(project(), project().warehouse(), unreplaced());
    }

    private Project project() {
        return Project.read(root.resolve("rivet-views.yaml"));
    }

    private static Placeholders unreplaced() {
        return new Placeholders("${", "}", name -> "value_of_" + name, "");
    }
}
