package dev.rivetviews.it.benchmark;

import static dev.rivetviews.it.benchmark.Markdown.figure;
import static dev.rivetviews.it.benchmark.Markdown.ratio;

import dev.rivetviews.RivetViews;
import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "clickhouse", description = "Times our views on ClickHouse against the textbook view.")
final class ClickHouseBenchmark implements Callable<Integer> {
    private static final String FULL =
            "SELECT count(), countIf(__is_deleted), max(id), sum(customer), sum(amount), sum(ascii(note)), max(status) FROM ";

    /** How each engine's position is made from the number {@code wal}, and how the textbook view orders it. */
    private enum Log {
        LSN(
                Engine.POSTGRES,
                "'{\"lsn\":\"' || hex(bitShiftRight(wal, 32)) || '/' || hex(bitAnd(wal, 4294967295)) || '\"}'",
                "lpad(substringIndex(JSONExtractString(__pos, 'lsn'), '/', 1), 8, '0') DESC, lpad(substringIndex(JSONExtractString(__pos, 'lsn'), '/', -1), 8, '0') DESC"),
        BINLOG(
                Engine.MYSQL,
                "'{\"file\":\"binlog.' || lpad(toString(bitShiftRight(wal, 30)), 6, '0') || '\",\"pos\":' || toString(bitAnd(wal, 1073741823))"
                        + " || ',\"server_uuid\":\"5d1c0e6a-0000-11f0-8000-0242ac110002\",\"gtid_executed\":\"\"}'",
                "toUInt64OrNull(extract(JSONExtractString(__pos, 'file'), '[0-9]+$')) DESC, JSONExtractUInt(__pos, 'pos') DESC");

        private final Engine engine;
        private final String position;
        private final String order;

        Log(Engine engine, String position, String order) {
            this.engine = engine;
            this.position = position;
            this.order = order;
        }
    }

    @Option(names = "--changes", description = "Rows in a log. Default: ${DEFAULT-VALUE}.")
    private int changes = 3_000_000;

    @Option(names = "--per-key", description = "Changes to a key. Default: ${DEFAULT-VALUE}.")
    private int perKey = 10;

    @Option(names = "--log", split = ",", description = "${COMPLETION-CANDIDATES}. Default: all.")
    private List<Log> logs = List.of(Log.values());

    @Option(names = "--sorting-key", description = "The log's. Default: ${DEFAULT-VALUE}.")
    private String sortingKey = "id";

    @Option(names = "--repetitions", description = "Default: ${DEFAULT-VALUE}.")
    private int repetitions = 5;

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--repetitions", List.of(repetitions));
        Benchmark.requireAtLeast(1, "--per-key", List.of(perKey));
        Benchmark.requireAtLeast(perKey, "--changes", List.of(changes));
        Markdown.table(
                "ClickHouse, " + Markdown.count(changes) + " changes, " + perKey + " a key, sorted by " + sortingKey
                        + ", median of " + repetitions + ":",
                "Log",
                "Work",
                "Textbook, ms",
                "Ours",
                "Stored");
        for (Log log : logs) {
            try (Scratch scratch = TestEngine.CLICKHOUSE.open()) {
                load(scratch, log);
                race(scratch, log, "full read", FULL + "%s");
                race(scratch, log, "key lookup", FULL + "%s WHERE id = 42");
            }
        }
        return 0;
    }

    /** Every key is inserted, one in ten by a snapshot; then changes hit keys at random, and 5% of them are deletes. */
    private void load(Scratch scratch, Log log) {
        scratch.execute(
                String.format(Locale.ROOT, """
                CREATE TABLE t__changes ENGINE = MergeTree ORDER BY %4$s SETTINGS allow_nullable_key = 1 AS
                SELECT multiIf(snapshot, NULL, n < %2$d, 'insert', intDiv(h, 256) %% 20 = 0, 'delete', 'update') AS __op,
                  if(snapshot, NULL, %3$s) AS __pos, if(snapshot, NULL, toInt64(n %% 4)) AS __seq,
                  toNullable(toInt64(if(n < %2$d, n, h %% %2$d))) AS id, toNullable(toInt64(h %% 4999)) AS customer,
                  toNullable(toDecimal64(h %% 99991, 2)) AS amount, toNullable('status-' || toString(h %% 7)) AS status,
                  toNullable(hex(MD5(toString(n)))) AS note
                FROM (SELECT number AS n, intHash32(n) AS h, n < %2$d AND n %% 10 = 0 AS snapshot,
                  60000000000 + intDiv(n, 4) * 40009 AS wal FROM numbers(%1$d))""", changes, changes / perKey, log.position, sortingKey),
                "OPTIMIZE TABLE t__changes FINAL",
                "CREATE VIEW textbook AS SELECT COALESCE(__op = 'delete', false) AS __is_deleted, id, "
                        + Workload.VALUES
                        + " FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY id ORDER BY __pos IS NOT NULL DESC, "
                        + log.order + ", __seq DESC) AS rn FROM t__changes) WHERE rn = 1");
        ViewDefinition.Builder view = ViewDefinition.builder()
                .tableName("t")
                .primaryKey("id")
                .engine(log.engine)
                .columns("id", "customer", "amount", "status", "note");
        scratch.execute(RivetViews.statements(view.viewName("ours").build(), Warehouse.CLICKHOUSE));
        scratch.execute(RivetViews.statements(
                view.viewName("stored").stored(true).maxLag("2d").build(), Warehouse.CLICKHOUSE));

        scratch.rows(
                        "SELECT name FROM system.tables WHERE database = currentDatabase() AND engine = 'MaterializedView'")
                .forEach(row -> scratch.execute("SYSTEM WAIT VIEW " + row.get(0)));
    }

    private void race(Scratch scratch, Log log, String label, String query) throws Exception {
        Map<String, Double> millis =
                Race.ofViews(scratch, query, List.of("textbook", "ours", "stored"), 0, repetitions);
        Markdown.row(
                log.name(),
                label,
                figure(millis.get("textbook")),
                ratio(millis.get("textbook") / millis.get("ours")),
                ratio(millis.get("textbook") / millis.get("stored")));
    }
}
