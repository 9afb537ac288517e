package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.assertRefused;
import static dev.rivetviews.it.live.Views.preflight;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.live.Preflight;
import dev.rivetviews.internal.live.ViewReport.Status;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the preflight and {@code verify} say of the types of keys and ranks, held against what the engines do. */
class ColumnTypesTest {
    private static final String CURSOR = "primaryKey: id, mode: incremental, cursorColumn: c, columns: [id, v]";
    /** Rows are a type, a lesser value and a greater one. */
    private static final String STANDARD_TYPES = """
 BOOLEAN|false|true
 SMALLINT|-2|1
 INTEGER|9|10
 BIGINT|-9223372036854775807|9223372036854775807
 DECIMAL(38,9)|-10.5|-9.25
 REAL|-1e10|1e-10
 DOUBLE PRECISION|9.5|1e300
 VARCHAR|2025-12-31|2026-01-01
 CHAR(2)|09|10
 DATE|1969-12-31|2026-01-01
 TIME|09:00:00|10:00:00
 TIMESTAMP|1969-12-31 23:59:59|1970-01-01 00:00:00.000001
 TIMESTAMP WITH TIME ZONE|2026-01-01 01:00:00+02|2026-01-01 00:00:00+00
 TIME WITH TIME ZONE|01:00:00+02|00:00:00+00
 UUID|7fffffff-0000-0000-0000-000000000000|80000000-0000-0000-0000-000000000000
 """;

    private static final Map<TestEngine, String> OWN_TYPES =
            Map.of(TestEngine.DUCKDB, """
 TINYINT|-1|1
 UTINYINT|127|128
 USMALLINT|255|256
 UINTEGER|9|4294967295
 UBIGINT|9|18446744073709551615
 HUGEINT|-18446744073709551616|18446744073709551616
 UHUGEINT|9|18446744073709551616
 BIGNUM|-256|-255
 BIT|0111|1000
 BLOB|a|b
 JSON|1|2
 ENUM('z', 'a')|z|a
 TIME_NS|09:00:00|10:00:00
 TIMESTAMP_S|1969-01-01|2026-01-01
 TIMESTAMP_MS|1969-01-01|2026-01-01
 TIMESTAMP_NS|1969-01-01|2026-01-01
 INTERVAL|1 day|25 hours
 INTERVAL[]|[1 day]|[25 hours]
 STRUCT(a INTERVAL)|{a: 1 day}|{a: 25 hours}
 STRUCT("interval" INTEGER)|{interval: 9}|{interval: 10}
 INTEGER[]|[9]|[10]
 INTEGER[1]|[9]|[10]
 MAP(INTEGER, INTEGER)|{1=9}|{1=10}
 """, TestEngine.POSTGRES, """
 numeric|9.5|10
 money|9|10
 interval|1 day|25 hours
 bytea|a|b
 bit varying|0111|1000
 inet|9.0.0.0|10.0.0.0
 pg_lsn|9/0|10/0
 jsonb|9|10
 integer[]|{9}|{10}
 int4range|[9,20)|[10,20)
 """, TestEngine.H2, """
 TINYINT|-1|1
 DECFLOAT|9.5|1e300
 VARBINARY|a|b
 ENUM('z', 'a')|z|a
 INTERVAL HOUR|9|25
 """);

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "DUCKDB"})
    void everyCursorTypeRanksRightOrIsRefused(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            for (String line : (STANDARD_TYPES + OWN_TYPES.get(engine)).lines().toList()) {
                String[] type = line.split("\\|", -1);
                scratch.createLog("t__changes", "id: int", "c: " + type[0], "v: text");
                scratch.insert(
                        "t__changes",
                        row(1, type[1], "old"),
                        row(1, type[2], "new"),
                        row(2, type[2], "new"),
                        row(2, type[1], "old"));
                Views.deploy(scratch, CURSOR);
                // DuckDB's sort keys misrank these, though its windows do not.
                if (engine != TestEngine.DUCKDB || !type[0].matches(".*(INTERVAL|TIME WITH TIME ZONE).*")) {
                    assertThat(scratch.rows("SELECT v FROM t_current"))
                            .as(line)
                            .containsExactly(row("new"), row("new"));
                    assertThat(preflight(scratch, CURSOR)).as(line).isEmpty();
                    scratch.execute(Views.script(scratch, CURSOR).printed());
                } else {
                    assertRefused(scratch, CURSOR, "column c of", "does not rank");
                    PrintedRefusalTest.assertStops(scratch, CURSOR, "does not rank");
                    assertThat(Views.statuses(scratch, CURSOR)).as(line).contains(Status.LOG_UNFIT);
                }
                scratch.execute("DROP VIEW t_current", "DROP TABLE t__changes");
            }
        }
    }

    @Test
    void aMisrankedVersionStillReplaysIfALaterOneReplacesIt() throws SQLException {
        try (Scratch scratch = TestEngine.DUCKDB.open()) {
            String keys = CURSOR + ", tieBreakers: [took]";
            scratch.createLog("t__changes", "id: int", "c: int", "v: text", "took: INTERVAL");
            assertRefused(scratch, keys, "column took of", "INTERVAL");
            List<String> warnings = new ArrayList<>();
            assertThat(Preflight.check(Views.database(scratch), Views.script(scratch, keys), () -> true, warnings::add))
                    .isTrue();
            assertThat(warnings).singleElement().asString().contains("does not rank");
        }
    }

    @Test
    void anIndexDoesNotRankTextUnlessThatIsAccepted() throws SQLException {
        try (Scratch scratch = TestEngine.POSTGRES.open()) {
            scratch.createLog("t__changes", "id: int", "c: int", "v: text", "t: varchar(9)");
            String indexed = "primaryKey: id, mode: incremental, columns: [id, v], index: true, cursorColumn: ";
            for (String order : List.of("t", "c, epochColumn: v", "c, tieBreakers: [v]")) {
                assertRefused(scratch, indexed + order, "ranks bytewise", "accept: [text-order]");
                PrintedRefusalTest.assertStops(scratch, indexed + order, "ranks bytewise");
            }
            for (String keys :
                    List.of(indexed + "c", indexed + "t, accept: [text-order]", CURSOR + ", epochColumn: v")) {
                assertThat(preflight(scratch, keys)).isEmpty();
                scratch.execute(Views.script(scratch, keys).printed());
            }
        }
        try (Scratch scratch = TestEngine.H2.open()) {
            scratch.createLog("t__changes", "id: int", "c: text", "v: text");
            assertThat(preflight(scratch, CURSOR + ", index: true")).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(value = TestEngine.class, names = "CLICKHOUSE", mode = EnumSource.Mode.EXCLUDE)
    void aZonedCursorWithALocalFallbackIsRefusedBeforeAndAfterTheLogIsMade(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String log =
                    "primaryKey: id, mode: incremental, createChangesTable: true, columns: [{name: id, type: int}, {name: z, type: timestamptz}, {name: l, type: timestamp}, {name: d, type: date}], ";
            String harmless = log + "cursorColumn: l, cursorFallbackColumn: d";
            for (int pass = 0; pass < 2; pass++) {
                for (String pair : List.of(
                        "cursorColumn: z, cursorFallbackColumn: l", "cursorColumn: d, cursorFallbackColumn: z")) {
                    assertRefused(scratch, log + pair, "time zone");
                }
                assertThat(preflight(scratch, harmless)).isEmpty();
                Views.deploy(scratch, harmless);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRES, timestamptz",
        "DUCKDB, timestamptz",
        "H2, TIMESTAMP WITH TIME ZONE",
        "SNOWFLAKE, TIMESTAMP_TZ",
        "CLICKHOUSE, DateTime64(6)"
    })
    void withoutAPreflightTheOffsetOfASinceValueStillCounts(TestEngine engine, String zoned) {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", "id: int", "plain: timestamp", "zoned: " + zoned);
            scratch.insert(
                    "t__changes",
                    row(1, "2026-01-05 09:59:59", "2026-01-05 09:59:59+00:00"),
                    row(2, "2026-01-05 10:00:00", "2026-01-05 10:00:00+00:00"));
            for (String column : List.of("plain", "zoned")) {
                Views.deploy(
                        scratch,
                        "primaryKey: id, mode: events, orderBy: id, columns: id, sinceValue: '2026-01-05T12:00+02:00', sinceColumn: "
                                + column);
                assertThat(scratch.read("t_current")).as(column).containsExactly(row(false, 2));
            }
        }
    }
}
