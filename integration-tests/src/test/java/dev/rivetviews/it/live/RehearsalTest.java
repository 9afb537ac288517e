package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.lsn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.ViewHistory;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.audit.Audit;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code audit --pending} counts what a reader would see. */
class RehearsalTest {
    /** The counts that are not 0, with their keys or columns. */
    private static List<String> changes(Scratch db, String... migrations) throws SQLException {
        LiveDatabase database = Views.database(db);
        ViewHistory view = ViewHistory.group(database, Views.migrations(migrations), Views.home(db))
                .get(0);
        return Audit.pending(database, view).orElseThrow().run().stream()
                .filter(finding -> finding.kind().matches("(deleted-)?rows-.*|columns-.*|not-rehearsed|log-unfit")
                        && !Objects.equals(finding.count(), 0L))
                .map(finding -> finding.kind() + " " + finding.count() + " "
                        + (finding.sampleKeys().isEmpty()
                                ? finding.description().replaceFirst("^columns that would be \\w+ ", "")
                                : finding.sampleKeys()))
                .toList();
    }

    private static Scratch withLog(TestEngine engine) {
        Scratch db = engine.open();
        db.createLog("t__changes", "__op: text", "__pos: text", "__seq: int", "id: int", "v: text", "batch: int");
        db.insert(
                "t__changes",
                row("insert", lsn(1), 0, 1, "10", 1),
                row("insert", lsn(2), 0, 2, "20", 1),
                row("update", lsn(3), 0, 2, null, 2),
                row("insert", lsn(4), 0, 3, "30", 2),
                row("delete", lsn(5), 0, 3, null, 2));
        return db;
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void countsWhatAnAdoptionExposes(TestEngine engine) throws SQLException {
        try (Scratch db = withLog(engine)) {
            String view = "CREATE OR REPLACE VIEW " + db.table("t_current") + " AS SELECT id, v FROM "
                    + db.table("t__changes");
            db.execute(view + " WHERE __pos IN ('" + lsn(1) + "', '" + lsn(3) + "')");
            assertThat(changes(db, CDC + ", deleteFlag: last"))
                    .containsExactly("deleted-rows-added 1 [[3]]", "columns-gained 2 (batch, __is_deleted)");
            assertThat(
                            changes(
                                    db,
                                    CDC
                                            + ", tombstones: hidden, deleteFlag: none, columns: [{name: id, from: id, type: string}, {name: v, type: int, default: 0}]"))
                    .hasSize(2)
                    .startsWith("rows-altered 1 [[2]]")
                    .last()
                    .asString()
                    .startsWith("columns-retyped 2 (id from ");
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = TestEngine.class,
            names = {"H2", "DUCKDB", "POSTGRES"})
    void followsEveryKeyThatShapesAView(TestEngine engine) throws SQLException {
        try (Scratch db = withLog(engine)) {
            Views.deploy(db, CDC);
            Map<String, List<String>> expected = Map.of(
                    ", tombstones: last-values",
                    List.of("deleted-rows-altered 1 [[3]]"),
                    ", tombstones: hidden, deleteFlag: none",
                    List.of(
                            "deleted-rows-removed 1 [[3]]",
                            "columns-lost 1 (__is_deleted)",
                            "columns-moved 3 (id, v, batch)"),
                    ", excludeColumns: [batch]",
                    List.of("columns-lost 1 (batch)"),
                    ", sinceColumn: batch, sinceValue: 2",
                    List.of("rows-removed 1 [[1]]"),
                    ", columns: [id, {name: w, from: v}, {name: batch, sql: 'batch * batch'}]",
                    List.of(
                            "rows-altered 1 [[2]]",
                            "deleted-rows-altered 1 [[3]]",
                            "columns-gained 1 (w)",
                            "columns-lost 1 (v)"));
            for (Map.Entry<String, List<String>> change : expected.entrySet()) {
                assertThat(changes(db, CDC, CDC + change.getKey()))
                        .as(change.getKey())
                        .isEqualTo(change.getValue());
            }
            assertThat(
                            changes(
                                    db,
                                    CDC,
                                    "primaryKey: id, mode: events, orderBy: [__pos], opColumn: __op, liveOps: [insert], deleteOps: [update, delete], columns: [id, v, batch]"))
                    .containsExactly("rows-removed 1 [[2]]", "deleted-rows-added 1 [[2]]");

            String history = CDC + ", history: true";
            assertThat(changes(db, history)).containsExactly("rows-added 4 [[1, 1], [2, 1], [2, 2], [3, 1]]");
            Views.deploy(db, history);
            assertThat(changes(db, history, history + ", sinceColumn: batch, sinceValue: 2"))
                    .containsExactly("rows-removed 2 [[1, 1], [2, 2]]", "rows-altered 1 [[2, 1]]");
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = TestEngine.class,
            names = {"H2", "DUCKDB", "POSTGRES"})
    void readsAnEnvelope(TestEngine engine) throws SQLException {
        try (Scratch db = engine.open()) {
            db.createLog("t__changes", "event: text");
            db.insert(
                    "t__changes",
                    row("{\"op\":\"c\",\"after\":{\"id\":1,\"v\":null},\"source\":{\"sequence\":\"[null,1]\"}}"),
                    row("{\"op\":\"d\",\"before\":{\"id\":2},\"source\":{\"sequence\":\"[null,2]\"}}"));
            String envelope = CDC
                    + ", producer: debezium, envelopeColumn: event, columns: [{name: id, type: int}, {name: v, type: string}]";
            Views.deploy(db, envelope);
            assertThat(changes(db, envelope, envelope.replace("string", "string, default: x") + ", tombstones: hidden"))
                    .containsExactly("rows-altered 1 [[1]]", "deleted-rows-removed 1 [[2]]");
        }
    }
}
