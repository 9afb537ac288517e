package dev.rivetviews.it.benchmark;

import dev.rivetviews.it.engine.Processes;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "reconcile",
        description = "Times the command in a new JVM with a 256 MB heap, with source and view on PostgreSQL.")
final class ReconcileBenchmark implements Callable<Integer> {
    private static final String PROJECT = """
        warehouse: postgres
        migrations: {tool: sql, directory: db}
        views: [{tableName: orders, primaryKey: [id], mode: events, orderBy: [seq], excludeColumns: [seq]}]
        """;

    @Option(names = "--rows", split = ",", description = "Rows on each side. Default: ${DEFAULT-VALUE}.")
    private List<Integer> sizes = List.of(1_000_000, 10_000_000);

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--rows", sizes);
        Markdown.table("One run each:", "Rows a side", "Equal, µs a row", "All differ, µs a row");
        for (int rows : sizes) {
            Path folder = Files.createTempDirectory("rivet-views-benchmark");
            try (Scratch database = TestEngine.POSTGRES.open()) {
                Path project = Files.writeString(folder.resolve("rivet-views.yaml"), PROJECT);
                fill(database, rows);
                run(0, "generate", "--project", project);
                try (Stream<Path> files = Files.list(folder.resolve("db"))) {
                    database.execute(Files.readString(files.findFirst().orElseThrow()));
                }

                double equal = time(database, project, 0, "matches public.orders (rows: " + Markdown.count(rows));
                database.execute("ALTER TABLE orders DROP tier", "ALTER TABLE orders ADD tier text DEFAULT 'basic'");
                double differing = time(database, project, 1, "tier (" + Markdown.count(rows) + ")");
                Markdown.row(
                        Markdown.count(rows),
                        Markdown.figure(equal * 1000 / rows),
                        Markdown.figure(differing * 1000 / rows));
            } finally {
                Folders.delete(folder);
            }
        }
        return 0;
    }

    private static void fill(Scratch database, int rows) {
        database.execute(
                "CREATE UNLOGGED TABLE orders AS SELECT n AS id, 'customer ' || n AS name, n / 100.0 AS amount, NULL::text AS tier FROM generate_series(1, "
                        + rows + ") AS n",
                "ALTER TABLE orders ADD PRIMARY KEY (id)",
                "CREATE UNLOGGED TABLE orders__changes AS SELECT *, 1 AS seq FROM orders",
                "ANALYZE");
    }

    private static double time(Scratch database, Path project, int exitCode, String expected) throws Exception {
        return Race.millis(() -> {
            String output = run(
                    exitCode,
                    "reconcile",
                    "--project",
                    project,
                    "--wait",
                    0,
                    "--url",
                    database.url(),
                    "--user",
                    database.user(),
                    "--source-url",
                    database.url(),
                    "--source-user",
                    database.user());
            if (!output.contains(expected)) {
                throw new IllegalStateException(output);
            }
        });
    }

    private static String run(int exitCode, Object... arguments) {
        Stream<Object> options =
                Stream.of("-Xmx256m", "-cp", System.getProperty("java.class.path"), "dev.rivetviews.cli.Main");
        Processes.Ending ending = Processes.attempt(Processes.command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                Stream.concat(options, Stream.of(arguments)).toArray()));
        if (ending.exitCode() != exitCode) {
            throw new IllegalStateException(ending.output());
        }
        return ending.output();
    }
}
