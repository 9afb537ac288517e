package dev.rivetviews.it.benchmark;

import dev.rivetviews.cli.Main;
import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.postgresql.Driver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "prune-logs", description = "Times `prune --execute` over many small logs, and over ten times as many.")
final class PruneLogsBenchmark implements Callable<Integer> {
    @Option(names = "--logs", description = "In the smaller project. Default: ${DEFAULT-VALUE}.")
    private int logs = 100;

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--logs", List.of(logs));
        double small = measure(logs);
        double large = measure(10 * logs);
        Markdown.table(
                "PostgreSQL, whole process, one run:",
                Markdown.count(logs) + " logs, ms",
                Markdown.count(10L * logs) + " logs, ms",
                "Ratio");
        Markdown.row(Markdown.figure(small), Markdown.figure(large), Markdown.ratio(large / small));
        return 0;
    }

    private static double measure(int size) throws Exception {
        Path folder = Files.createTempDirectory("rivet-views-benchmark");
        try (Database database = Database.postgres(null, 1)) {
            String schema = database.values("SELECT current_schema()").get(0);
            StringBuilder views = new StringBuilder(
                    "warehouse: postgres\nmigrations:\n  tool: flyway\n  directory: migrations\nviews:\n");
            database.execute("SET synchronous_commit = off");
            for (int number = 1; number <= size; number++) {
                String table = "t" + number;
                database.execute(
                        "CREATE TABLE " + table + "__changes AS SELECT 'update' AS __op,"
                                + " '{\"lsn\":\"0/1\"}' AS __pos, n::bigint AS __seq, n % 10 AS id, 'v' AS v FROM generate_series(1, 100) AS n");
                database.deploy(ViewDefinition.builder()
                        .tableName(table)
                        .primaryKey("id")
                        .engine(Engine.POSTGRES));
                views.append("  - {tableName: %s, schemaName: %s, primaryKey: [id], engine: postgres}\n"
                        .formatted(table, schema));
            }
            database.execute("ANALYZE");
            String project =
                    Files.writeString(folder.resolve("rivet-views.yaml"), views).toString();
            FreshJvm.run(entry -> true, Main.class, "generate", "--project", project);
            String driver = Path.of(Driver.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
            String url = database.url();
            double millis = Race.millis(() -> FreshJvm.run(
                    entry -> true,
                    Main.class,
                    "prune",
                    "--project",
                    project,
                    "--url",
                    url,
                    "--user",
                    "postgres",
                    "--driver-path",
                    driver,
                    "--keep",
                    "0",
                    "--execute"));
            database.expect("SELECT COUNT(*) FROM t" + size + "__changes", List.of("10"));
            return millis;
        } finally {
            Folders.delete(folder);
        }
    }
}
