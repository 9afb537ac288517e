package dev.rivetviews.it.live;

import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.live.ViewReport;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The preflight and verify, over mapped columns, other tools' logs and histories. */
class VerifyShapesTest {
    private static final String EVENTS =
            "primaryKey: id, mode: events, orderBy: [n], opColumn: __op, liveOps: [c], deleteOps: [d]";

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void eachIsCurrentUntilItIsEdited(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog(
                    "t__changes",
                    "__op: text",
                    "__pos: text",
                    "__seq: int",
                    "id: int",
                    "v: text",
                    "n: int",
                    "__deleted: text",
                    "__source_sequence: text",
                    "e: text");
            String rest = ", excludeColumns: [e, n, __deleted, __source_sequence]";
            for (String shape : List.of(
                    CDC + rest + ", columns: [{name: id, type: int, default: 1}, {name: w, from: [v]}]",
                    CDC + rest + ", deleteFlag: last, columns: [id, {name: v, sql: 'upper(v)'}]",
                    CDC + rest + ", deleteFlag: none, tombstones: hidden, sinceColumn: n, sinceValue: 3, index: true",
                    EVENTS + ", carryForward: [v]",
                    EVENTS + ", viewName: h, history: true, tombstones: last-values, timeColumn: n as epoch-millis",
                    "primaryKey: id, producer: debezium, engine: postgres",
                    "primaryKey: id, producer: debezium, engine: postgres, accept: [position-reset]",
                    "primaryKey: id, producer: delta, opColumn: __op, positionColumns: [n]",
                    AuditEventsTest.ENVELOPE
                            + ", excludeColumns: [__op, __pos, __seq, n, __deleted, __source_sequence]")) {
                assertThat(Views.preflight(scratch, shape)).as(shape).noneMatch(warning -> warning.contains("the log"));
                Views.deploy(scratch, shape);
                assertThat(Views.verify(scratch, shape))
                        .as(shape)
                        .extracting(ViewReport::status)
                        .startsWith(ViewReport.Status.CURRENT)
                        .doesNotContain(ViewReport.Status.COLUMNS_LEFT_OUT);
                scratch.execute(Views.script(scratch, shape).statements().stream()
                        .map(sql -> sql.replace("'delete'", "'remove'").replace("'d'", "'x'"))
                        .toList());
                assertThat(Views.statuses(scratch, shape)).as(shape).startsWith(ViewReport.Status.ALTERED);
                scratch.execute("DROP VIEW " + scratch.table(shape.contains("history") ? "h" : "t_current"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void aHistoryIsNotAlteredByItsLogGrowing(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String history = EVENTS + ", history: true, tombstones: last-values";
            scratch.createLog("t__changes", "__op: text", "id: int", "n: int");
            Views.deploy(scratch, history);
            scratch.execute("ALTER TABLE " + scratch.table("t__changes") + " ADD COLUMN added NUMERIC");
            assertThat(Views.statuses(scratch, history))
                    .singleElement()
                    .isIn(ViewReport.Status.CURRENT, ViewReport.Status.COLUMNS_NOT_EXPOSED);
        }
    }

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void thePreflightHoldsEachOptionAgainstItsColumn(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog(
                    "t__changes",
                    "__op: text",
                    "id: int",
                    "n: int",
                    "v: text",
                    "d: DATE",
                    "ts: " + (engine == TestEngine.BIGQUERY ? "DATETIME" : "TIMESTAMP"),
                    "__version: int");
            assertRefused(scratch, EVENTS + ", excludeColumns: [gone]", "has no column");
            assertRefused(scratch, EVENTS + ", history: true", "needs for itself");
            assertRefused(scratch, EVENTS + ", carryForward: [d]", "carryForward needs text");
            Map.of(
                            "v, sinceValue: 3",
                            "text does not",
                            "d, sinceValue: 3",
                            "is a number",
                            "n, sinceValue: '2026-01-01'",
                            "is a time",
                            "d, sinceValue: '2026-01-01 10:00'",
                            "time of day")
                    .forEach((since, why) -> assertRefused(scratch, EVENTS + ", sinceColumn: " + since, why));
            // ClickHouse has no timestamp that is not an instant.
            if (engine != TestEngine.CLICKHOUSE) {
                assertRefused(scratch, EVENTS + ", sinceColumn: ts, sinceValue: '2026-01-01 10:00+02:00'", "offset");
            }
            assertThat(Views.preflight(scratch, EVENTS + ", sinceColumn: ts, sinceValue: '2026-01-01', columns: [id]"))
                    .isEmpty();
            assertThat(Views.preflight(scratch, EVENTS + ", timeColumn: v, columns: [id]"))
                    .isEmpty();
            assertRefused(scratch, EVENTS + ", timeColumn: v, columns: [id], history: true", "compares as text");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "H2_POSTGRESQL_MODE", "POSTGRES", "DUCKDB"})
    void aHistoryThatJoinsOnAWideKeyIsCurrent(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String history = "primaryKey: [id, v], engine: postgres, history: true, tombstones: last-values";
            scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
            Views.deploy(scratch, history);
            assertThat(Views.statuses(scratch, history)).containsExactly(ViewReport.Status.CURRENT);
        }
    }

    @Test
    void duckDbIgnoresTheLetterCaseOfTheLogsDatabase() throws SQLException {
        try (Scratch scratch = TestEngine.DUCKDB.open()) {
            String keys = CDC + ", changesCatalogName: SCRATCH, changesSchemaName: MAIN";
            scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
            Views.deploy(scratch, keys);
            assertThat(Views.statuses(scratch, keys)).containsExactly(ViewReport.Status.CURRENT);
        }
    }
}
