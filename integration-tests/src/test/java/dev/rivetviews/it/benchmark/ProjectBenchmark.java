package dev.rivetviews.it.benchmark;

import static dev.rivetviews.it.benchmark.Markdown.figure;

import dev.rivetviews.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "project", description = "Times `generate` and `check` on a project and on one of ten times its size.")
final class ProjectBenchmark implements Callable<Integer> {
    @Option(names = "--tool", split = ",", description = "flyway, liquibase, sql. Default: all.")
    private List<String> tools = List.of("flyway", "liquibase", "sql");

    @Option(names = "--views", description = "In the smaller project. Default: ${DEFAULT-VALUE}.")
    private int views = 1_000;

    @Option(names = "--repetitions", description = "Default: ${DEFAULT-VALUE}.")
    private int repetitions = 3;

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--repetitions", List.of(repetitions));
        Benchmark.requireAtLeast(1, "--views", List.of(views));
        Markdown.table(
                "Whole process, 512 MB heap, median of " + repetitions + ":",
                "Tool",
                "Command",
                Markdown.count(views) + " views, ms",
                Markdown.count(10L * views) + " views, ms",
                "Ratio");
        Path root = Files.createTempDirectory("rivet-views-benchmark");
        try {
            for (String tool : tools) {
                measure(tool, root);
            }
        } finally {
            Folders.delete(root);
        }
        return 0;
    }

    private void measure(String tool, Path root) throws Exception {
        Map<Integer, Race.Lap> generate = new LinkedHashMap<>();
        Map<Integer, Race.Lap> check = new LinkedHashMap<>();
        for (int size : List.of(views, 10 * views)) {
            Path folder = Files.createDirectories(root.resolve(Integer.toString(size)));
            check.put(size, () -> millis("check", folder));
            generate.put(size, () -> {
                Folders.delete(folder);
                writeProject(folder, tool, size);
                double millis = millis("generate", folder);
                try (Stream<Path> written = Files.list(folder.resolve("migrations"))) {
                    if (written.count() != size) {
                        throw new IllegalStateException("generate did not write " + size + " migrations");
                    }
                }
                return millis;
            });
        }
        report(tool, "generate", Race.medians(generate, 0, repetitions));
        report(tool, "check", Race.medians(check, 0, repetitions));
    }

    private static void writeProject(Path folder, String tool, int size) throws IOException {
        StringBuilder project = new StringBuilder(
                "warehouse: postgres\nmigrations:\n  tool: " + tool + "\n  directory: migrations\nviews:\n");
        for (int number = 1; number <= size; number++) {
            project.append("  - {tableName: t").append(number).append(", primaryKey: [id], engine: postgres}\n");
        }
        Files.writeString(Files.createDirectories(folder).resolve("rivet-views.yaml"), project);
    }

    private static double millis(String command, Path folder) throws Exception {
        String project = folder.resolve("rivet-views.yaml").toString();
        return Race.millis(() -> FreshJvm.run(entry -> true, Main.class, command, "--project", project));
    }

    private void report(String tool, String command, Map<Integer, Double> millis) {
        double small = millis.get(views);
        double large = millis.get(10 * views);
        Markdown.row(tool, "`" + command + "`", figure(small), figure(large), Markdown.ratio(large / small));
    }
}
