package dev.rivetviews.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rivetviews.cli.internal.command.Cli;
import dev.rivetviews.cli.internal.output.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs the command line in this process, on a project in a folder of its own. */
final class Shell {
    static final String ORDERS = "{tableName: orders, primaryKey: [id], engine: postgres}";

    final Path root;
    final Map<String, String> environment = new HashMap<>();
    boolean terminalHasColour;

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

    Shell(Path root) {
        this.root = root;
    }

    /** A Flyway project for PostgreSQL. Each view is a flow mapping. */
    Shell views(String... views) {
        return project("postgres", "flyway", "views: [" + String.join(", ", views) + "]");
    }

    Shell project(String warehouse, String tool, String rest) {
        return write(
                "rivet-views.yaml",
                "warehouse: " + warehouse + "\nmigrations: {tool: " + tool + ", directory: db}\n" + rest);
    }

    Shell write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Shell write(String name, byte[] bytes) {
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

    Shell replace(String name, String old, String replacement) {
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

    Shell generate(String... options) {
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
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode =
                Cli.run(new Terminal(new PrintWriter(out), new PrintWriter(err), environment, terminalHasColour), args);
        return new Run(exitCode, out.toString(), err.toString());
    }
}
