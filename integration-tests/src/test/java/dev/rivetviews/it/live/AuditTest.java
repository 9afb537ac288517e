package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.lsn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.ViewHistory;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SqlFailure;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.audit.Audit;
import dev.rivetviews.project.internal.audit.AuditFinding;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AuditTest {
    private static final String BINLOG = "{\"file\":\"binlog.000001\",\"pos\":4}";

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void countsEachDoubtWhileTheViewFails(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
            scratch.insert(
                    "t__changes",
                    row("insert", lsn(1), 0, 1, "redelivered"),
                    row(
                            "insert",
                            "{ \"x\": [1, \"\\n\"], \"y\": {\"z\": null}, \"lsn\": \"0\\/1\" }",
                            0,
                            1,
                            "redelivered"),
                    row(null, null, null, 2, "an old tie"),
                    row(null, null, null, 2, "that has lost"),
                    row("update", lsn(2), 0, 2, "b"));
            assertThat(audit(scratch, CDC)).isEmpty();

            scratch.insert(
                    "t__changes",
                    row("update", BINLOG, 0, 3, "a"),
                    row("update", BINLOG, 1, 3, "b"),
                    row("update", "not json", 0, 4, "a"),
                    row("update", "{\"lsn\":\"0/ZZ\"}", 0, 5, "a"),
                    row("d", lsn(3), 0, 6, "a"),
                    row("update", lsn(4), 0, 7, "a"),
                    row("update", lsn(4), 0, 7, null),
                    row("insert", lsn(5), 0, null, "a"),
                    row("delete", lsn(6), 0, 8, null));
            Views.deploy(scratch, CDC);
            assertThatThrownBy(() -> scratch.read("t_current")).isInstanceOf(SqlFailure.class);

            List<AuditFinding> findings = Audit.of(Views.database(scratch), history(scratch, CDC))
                    .orElseThrow()
                    .run();
            assertThat(summaries(findings))
                    .containsExactly(
                            "unreadable-position 2 [[3]]",
                            "unreadable-position 2 [[4], [5]]",
                            "unknown-op 1 [[6]]",
                            "key-only-tombstone 1 [[8]]",
                            "null-key 1 [[null]]",
                            "full-tie 1 [[7]]");
            assertThat(findings.get(0).description()).contains("looks like mysql");
            assertThat(findings)
                    .filteredOn(finding -> !finding.problem())
                    .extracting(AuditFinding::kind)
                    .containsExactly("key-only-tombstone");
            assertThat(rehearse(scratch, CDC, CDC + ", previousEngines: mysql")).endsWith("not-rehearsed null []");
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void doubtsRowsWithoutPositions(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            assertThat(audit(scratch, CDC)).containsExactly("log-missing null []");
            scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
            assertThat(audit(scratch, CDC)).isEmpty();
            assertThat(audit(scratch, "primaryKey: nope, engine: mysql")).containsExactly("log-unfit null []");

            scratch.insert("t__changes", row(null, null, null, 1, "a"), row(null, "", null, 1, "b"));
            assertThat(audit(scratch, CDC)).containsExactly("no-positions 2 [[1]]", "full-tie 1 [[1]]");
            assertThat(audit(scratch, "primaryKey: id, mode: incremental, cursorColumn: v"))
                    .isEmpty();

            scratch.insert("t__changes", row("delete", BINLOG, 0, 1, "c"));
            String moved = CDC + ", previousEngines: mysql";
            assertThat(audit(scratch, moved)).containsExactly("positionless-rows 2 [[1]]");
            assertThat(audit(scratch, moved + ", tombstones: last-values"))
                    .containsExactly("positionless-rows 2 [[1]]", "full-tie 1 [[1]]");
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void auditsAChangelogWithColumnsThatHaveNoEquality(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog(
                    "t__changes",
                    "id: int",
                    "__op: int",
                    "__row_id: int",
                    "doc: " + (engine == TestEngine.SNOWFLAKE ? "VARIANT" : "JSON"));
            scratch.insert(
                    "t__changes", row(1, 1, 1, null), row(1, 2, 1, null), row(2, 9, 2, null), row(3, null, 3, null));

            assertThat(audit(scratch, "primaryKey: id, mode: changelog, tombstones: hidden"))
                    .containsExactly("unknown-op 2 [[2], [3]]", "live-over-deleted 1 [[1]]");
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void rehearsesAKeyChange(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String wide = "primaryKey: [tenant, id], engine: postgres, index: true";
            scratch.createLog(
                    "t__changes", "__op: text", "__pos: text", "__seq: int", "tenant: text", "id: int", "v: text");
            scratch.insert(
                    "t__changes",
                    row("insert", lsn(1), 0, "a", 1, "z"),
                    row("insert", lsn(2), 0, "b", 1, "x"),
                    row("insert", lsn(3), 0, "a", 2, "z"),
                    row("update", lsn(4), 0, "a", 2, "x"),
                    row("insert", lsn(5), 0, "a", 3, "x"),
                    row("delete", lsn(6), 0, "b", 3, "x"));
            assertThat(rehearse(scratch, CDC))
                    .containsExactly("rows-added 2 [[1], [2]]", "rows-removed 0 []", "rows-altered 0 []");

            Views.deploy(scratch, CDC);
            assertThat(rehearse(scratch, CDC, wide))
                    .containsExactly("rows-added 2 [[a, 1], [a, 3]]", "rows-removed 0 []", "rows-altered 0 []");
            assertThat(rehearse(scratch, CDC, "drop: true"))
                    .containsExactly("rows-added 0 []", "rows-removed 2 [[1], [2]]", "rows-altered 0 []");

            Views.deploy(scratch, wide);
            assertThat(Audit.pending(Views.database(scratch), history(scratch, CDC, wide)))
                    .isEmpty();
            assertThat(rehearse(scratch, wide, CDC))
                    .containsExactly("rows-added 0 []", "rows-removed 2 [[1, a], [3, a]]", "rows-altered 0 []");
            assertThat(rehearse(scratch, wide, wide + ", epochColumn: v"))
                    .containsExactly(
                            "absent-from-epoch 2 [[a, 3], [b, 1]]",
                            "rows-added 0 []",
                            "rows-removed 0 []",
                            "rows-altered 1 [[a, 2]]");
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void passesATableThatHasNotChangedSinceItsSnapshot(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
            scratch.insert("t__changes", row(null, null, null, 1, "a"), row("", "", null, 2, "b"));
            for (String keys : List.of(CDC, CDC + ", previousEngines: mysql")) {
                assertThat(findings(scratch, keys)).singleElement().satisfies(finding -> {
                    assertThat(finding.kind()).isEqualTo("no-positions");
                    assertThat(finding.problem()).isFalse();
                });
            }
        }
    }

    /** Snowflake's integers have 38 digits. */
    @ParameterizedTest
    @EnumSource(value = TestEngine.class, names = "SNOWFLAKE", mode = EnumSource.Mode.EXCLUDE)
    void countsIntegersBeyond64Bits(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String wide = engine == TestEngine.BIGQUERY ? "NUMERIC" : "NUMERIC(25,0)";
            scratch.createLog("t__changes", "__op: text", "__pos: text", "__seq: " + wide, "id: int", "kind: int");
            List<String> rows = List.of(
                    "9223372036854775807, 1, 1",
                    "-9223372036854775808, 1, 3",
                    "9223372036854775808, 2, 1",
                    "-9223372036854775809, 2, 3");
            for (String values : rows) {
                scratch.execute("INSERT INTO " + scratch.table("t__changes") + " VALUES ('insert', '" + lsn(1)
                        + "', CAST('" + values.replaceFirst(",", "' AS " + wide + "),") + ")");
            }
            assertThat(audit(scratch, CDC)).containsExactly("out-of-range 2 [[2]]");
            assertThat(audit(
                            scratch,
                            "primaryKey: id, mode: changelog, opColumn: kind, rowIdColumn: __seq, columns: [id]"))
                    .containsExactly("out-of-range 2 [[2]]");
        }
    }

    static List<String> audit(Scratch scratch, String keys) throws SQLException {
        return summaries(findings(scratch, keys));
    }

    static List<AuditFinding> findings(Scratch scratch, String keys) throws SQLException {
        return Audit.of(Views.database(scratch), history(scratch, keys))
                .orElseThrow()
                .run();
    }

    private static List<String> rehearse(Scratch scratch, String... migrations) throws SQLException {
        return summaries(Audit.pending(Views.database(scratch), history(scratch, migrations))
                .orElseThrow()
                .run());
    }

    static ViewHistory history(Scratch scratch, String... migrations) throws SQLException {
        return ViewHistory.group(Views.database(scratch), Views.migrations(migrations), Views.home(scratch))
                .get(0);
    }

    private static List<String> summaries(List<AuditFinding> findings) {
        return findings.stream()
                .map(finding -> finding.kind() + " " + finding.count() + " " + finding.sampleKeys())
                .toList();
    }
}
