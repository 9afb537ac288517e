package dev.rivetviews.it.benchmark;

import dev.rivetviews.definition.Mode;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.project.internal.audit.Audit;
import dev.rivetviews.project.internal.audit.AuditFinding;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "Times an audit, sample keys included, against a full read of the view.")
final class AuditBenchmark implements Callable<Integer> {
    private static final String KEY_ONLY =
            "UPDATE log SET customer = NULL, amount = NULL, status = NULL, note = NULL WHERE __op = 'delete'";

    /** What is in the log, and so what the audit must find. */
    private enum Content {
        HEALTHY("key-only-tombstone"),
        /** The view fails on this log, so it is read while the log is still healthy, from a copy. */
        DAMAGED(
                "unreadable-position",
                "unreadable-position",
                "unknown-op",
                "key-only-tombstone",
                "null-key",
                "full-tie"),
        /** An incremental view, ranked by ISO timestamps held as text. */
        TEXT_CURSOR;

        private final String kinds;

        Content(String... kinds) {
            this.kinds = String.join(" ", kinds);
        }
    }

    @Option(names = "--warehouse", split = ",", description = "POSTGRES, DUCKDB. Default: both.")
    private List<ReadBenchmark.Target> targets = List.of(ReadBenchmark.Target.values());

    @Option(names = "--log", split = ",", description = "${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private List<Workload> workloads = List.of(Workload.LSN_10);

    @Option(names = "--content", split = ",", description = "${COMPLETION-CANDIDATES}. Default: all.")
    private List<Content> contents = List.of(Content.values());

    @Option(names = "--changes", split = ",", description = "Rows in a log, 20,000 or more. Default: ${DEFAULT-VALUE}.")
    private List<Integer> sizes = List.of(300_000, 3_000_000);

    @Option(names = "--repetitions", description = "Default: ${DEFAULT-VALUE}.")
    private int repetitions = 3;

    @Option(names = "--postgres-url", description = "A server to use, in a new schema. Default: an embedded one.")
    private String postgresUrl;

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--repetitions", List.of(repetitions));
        Benchmark.requireAtLeast(20_000, "--changes", sizes);
        for (ReadBenchmark.Target target : targets) {
            try (Database database = target.open(postgresUrl, 1)) {
                Markdown.table(
                        database.version() + ", median of " + repetitions + ":",
                        "Log",
                        "Content",
                        "Changes",
                        "Full read, ms",
                        "Audit, ms",
                        "Full reads");
                for (int changes : sizes) {
                    for (Workload workload : workloads) {
                        for (Content content : contents) {
                            measure(database, workload, content, changes);
                            database.empty();
                        }
                    }
                }
            }
        }
        return 0;
    }

    private void measure(Database database, Workload workload, Content content, int changes) throws Exception {
        load(database, workload, content, changes);
        database.deploy(definition(workload, content, "log"));
        Audit audit = database.audit(definition(workload, content, content == Content.DAMAGED ? "damaged" : "log"));
        String read = Query.FULL.sql("ours", workload, changes);
        Map<String, Race.Lap> laps = new LinkedHashMap<>();
        laps.put("read", () -> Race.millis(() -> database.values(read)));
        laps.put(
                "audit",
                () -> Race.millis(() -> {
                    String kinds = audit.run().stream().map(AuditFinding::kind).collect(Collectors.joining(" "));
                    if (!kinds.equals(content.kinds)) {
                        throw new IllegalStateException("The audit found [" + kinds + "], not [" + content.kinds + "]");
                    }
                }));
        // The read warms the cache for both.
        database.values(read);
        Map<String, Double> millis = Race.medians(laps, 0, repetitions);
        Markdown.row(
                workload.label(),
                content.name().toLowerCase(Locale.ROOT),
                Markdown.count(changes),
                Markdown.figure(millis.get("read")),
                Markdown.figure(millis.get("audit")),
                Markdown.ratio(millis.get("audit") / millis.get("read")));
    }

    private static void load(Database database, Workload workload, Content content, int changes) throws SQLException {
        String cursor = content == Content.TEXT_CURSOR
                ? ", CAST(TIMESTAMP '2026-01-01' + n * INTERVAL '1 second' AS text) || '+00' AS changed"
                : "";
        database.execute(
                "CREATE TABLE log AS SELECT " + workload.logColumns() + cursor + " FROM (" + workload.rows(changes)
                        + ") AS numbered",
                KEY_ONLY);
        database.settle("log");
        if (content == Content.DAMAGED) {
            String insert = "INSERT INTO damaged (__op, __pos, " + workload.key() + ", note) ";
            String someKeys = workload.key() + ", note FROM log LIMIT 100";
            database.execute(
                    "CREATE TABLE damaged AS SELECT * FROM log",
                    insert + "SELECT 'update', 'not json', " + someKeys,
                    insert + "SELECT 'update', '{\"commit_scn\":1}', " + someKeys,
                    "INSERT INTO damaged (__op, note) VALUES ('upsert', 'a'), ('upsert', 'b')");
            database.settle("damaged");
        }
    }

    private static ViewDefinition.Builder definition(Workload workload, Content content, String log) {
        ViewDefinition.Builder view =
                ViewDefinition.builder().viewName("ours").changesTableName(log).primaryKey(workload.primaryKey());
        return content == Content.TEXT_CURSOR
                ? view.mode(Mode.INCREMENTAL).cursorColumn("changed")
                : view.engine(workload.engine());
    }
}
