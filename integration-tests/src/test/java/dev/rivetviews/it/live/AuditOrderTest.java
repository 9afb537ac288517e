package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.AuditTest.audit;
import static dev.rivetviews.it.live.AuditTest.findings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.audit.AuditFinding;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What an audit says of the types and the text that a log is ranked and keyed by. */
class AuditOrderTest {
    private static final String INCREMENTAL = "primaryKey: id, mode: incremental, columns: [id], cursorColumn: ";

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void findsTextWithoutAnOrderInEachRankThatDecides(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            String time = "2026-01-01T09:00:00+00:00";
            scratch.createLog("t__changes", "id: int", "era: text", "zoned: text", "us: text");
            scratch.insert(
                    "t__changes",
                    row(1, "9", time, "12/31/2025"),
                    row(1, "10", "2026-01-01T10:00:00+02:00", "01/01/2026"),
                    row(1, "10", time, "01/02/2026"),
                    row(2, "v1.9", time, null),
                    row(2, "10", time, null),
                    row(3, "10", time, null),
                    row(3, "10", "2026-01-01 10:00:00", null),
                    row(4, "10", time, "12/31/2025"),
                    row(4, "10", time, "01/01/2026"));
            String view = INCREMENTAL + "zoned, epochColumn: era, tieBreakers: [us]";
            assertThat(audit(scratch, view)).contains("text-order 3 [[2], [3], [4]]");
            assertThat(findings(scratch, view))
                    .filteredOn(AuditFinding::problem)
                    .extracting(AuditFinding::kind)
                    .containsExactly("text-order");
        }
    }

    @Test
    void judgesTextByItsLayouts() throws SQLException {
        List<String> misleading = List.of(
                "1.5e+10|9.0e+09",
                "12/31/2025|01/01/2026",
                "31.12.2025|01.01.2026",
                "12/31/25|01/01/26",
                "Dec 31, 2025|Jan 01, 2026",
                "31-DEC-25|01-JAN-26",
                "Wed, 31 Dec 2025 10:00:00 GMT|Thu, 01 Jan 2026 10:00:00 GMT",
                "2025-09-01|2025-9-2",
                "2026-01-01 11:00 AM|2026-01-01 01:00 PM",
                "2026-01-01 11:00:00|2026-01-01T10:00:00Z",
                "2026-01-01|n/a",
                "9:00|10:00",
                "v9|v10",
                "1.9.0|1.10.0",
                "ff|100",
                "0/FF|0/100",
                "alice|bob",
                "a|bb",
                "2025-9-10|2025-10-1",
                "20260101T100000+0100|20260101T103000+0200",
                "10:00:00+01|10:30:00+02");
        // Each is in ascending order.
        List<String> sound = List.of(
                "9|10",
                "9.5|10.5",
                "-2|-1",
                "009|010",
                " 9|10",
                "1.25|1.5",
                "-1|0|1",
                "2025-12-31|2026-01-01",
                "2026-01-01|2026-01-01T10:00:00",
                "2026-01-01T10:00:00|2026-01-01 11:00:00",
                "20251231|20260101",
                "2026-01-01 10:30:00+02|2026-01-01 10:00:00+01",
                "2026-01-01T10:00:00Z|2026-01-01T10:00:00.5Z",
                "2026-01-01 10:00:00+00|2026-01-01 10:00:00.25+00",
                "2026-01-01T10:00:00.000Z|2026-01-01T10:00:00.500Z",
                "2026-01-01 10:00:00 UTC|2026-01-01 10:00:00.5 UTC",
                "v09|v10",
                "0a1f|1234|12e4",
                "2026-01-01_0001|2026-01-01_0002",
                "01ARZ3NDEKTSV4RRFFQ69G5FAV|01BX5ZZKBKACTAV9WEVGEMMVRZ");
        SoftAssertions softly = new SoftAssertions();
        try (Scratch scratch = TestEngine.POSTGRES.open()) {
            scratch.createLog("t__changes", "id: int", "c: text");
            Views.deploy(scratch, INCREMENTAL.replace("[id]", "[id, c]") + "c");
            for (String values :
                    Stream.concat(misleading.stream(), sound.stream()).toList()) {
                scratch.execute("DELETE FROM t__changes");
                Pattern.compile("[|]")
                        .splitAsStream(values)
                        .forEach(value -> scratch.insert("t__changes", row(1, value)));
                softly.assertThat(audit(scratch, INCREMENTAL + "c"))
                        .as(values)
                        .isEqualTo(sound.contains(values) ? List.of() : List.of("text-order 1 [[1]]"));
                if (sound.contains(values)) {
                    softly.assertThat(scratch.rows("SELECT c FROM t_current"))
                            .as(values)
                            .containsExactly(row(values.substring(values.lastIndexOf('|') + 1)));
                }
            }
        }
        softly.assertAll();
    }

    @Test
    void judgesACursorTogetherWithItsFallback() throws SQLException {
        try (Scratch scratch = TestEngine.DUCKDB.open()) {
            scratch.createLog("t__changes", "id: int", "c: text", "f: text");
            scratch.insert("t__changes", row(1, "v9", null), row(1, null, "v10"), row(2, "v8", null));
            assertThat(audit(scratch, INCREMENTAL + "c")).isEmpty();
            assertThat(audit(scratch, INCREMENTAL + "c, cursorFallbackColumn: f"))
                    .containsExactly("text-order 1 [[1]]");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRES, numeric, 1.0, 1.00",
        "POSTGRES, float8, 0, -0",
        "POSTGRES, interval, 1 day, 24 hours",
        "DUCKDB, DOUBLE, 0.0, -0.0",
        "H2, VARCHAR_IGNORECASE, bob, Bob"
    })
    void countsKeysWithSeveralSpellings(TestEngine engine, String type, String one, String other) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", "id: " + type, "c: int");
            scratch.insert("t__changes", row(one, 1), row(one, 2), row("7", 3));
            assertThat(audit(scratch, INCREMENTAL + "c")).isEmpty();
            scratch.insert("t__changes", row(other, 4));
            assertThat(audit(scratch, INCREMENTAL + "c"))
                    .singleElement()
                    .asString()
                    .startsWith("key-spellings 1 ");
            assertThat(findings(scratch, INCREMENTAL + "c")).allMatch(AuditFinding::problem);
            assertThat(findings(scratch, INCREMENTAL + "c, accept: [key-spellings]"))
                    .singleElement()
                    .matches(finding -> finding.kind().equals("key-spellings") && !finding.problem());
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = TestEngine.class,
            names = {"H2", "POSTGRES", "DUCKDB"})
    void namesRanksThatDependOnTheSessionAndABuffer(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", "id: int", "c: TIMESTAMP WITH TIME ZONE", "f: timestamp");
            assertThat(audit(scratch, INCREMENTAL + "c, cursorFallbackColumn: f"))
                    .containsExactly("session-dependent-order null []");
            scratch.createLog("t", "id: int", "__is_deleted: BOOLEAN");
            assertThat(audit(scratch, INCREMENTAL + "c")).containsExactly("log-is-buffer null []");
        }
    }
}
