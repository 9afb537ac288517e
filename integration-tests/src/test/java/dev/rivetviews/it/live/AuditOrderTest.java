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
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What an audit says of the types and the text that a log is ranked and keyed by. */
class AuditOrderTest {
    private static final String INCREMENTAL = "primaryKey: id, mode: incremental, columns: [id], cursorColumn: ";

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void namesEachRankingColumnWhoseTextMisleads(TestEngine engine) throws SQLException {
        try (Scratch scratch = engine.open()) {
            scratch.createLog("t__changes", "id: int", "iso: text", "zoned: text", "era: text", "us: text");
            scratch.insert(
                    "t__changes",
                    row(1, "2025-12-31", "2026-01-01T10:00:00+02:00", "9", "12/31/2025"),
                    row(1, "2026-01-01 10:00:00", "2026-01-01T09:00:00+00:00", "10", null),
                    row(2, null, "2026-01-01T09:00:00+00:00", "8", ""));
            List<AuditFinding> found =
                    findings(scratch, INCREMENTAL + "zoned, epochColumn: era, tieBreakers: [iso, us]");
            assertThat(found.get(0).kind()).isEqualTo("absent-from-epoch");
            found = found.subList(1, found.size());
            assertThat(found)
                    .extracting(
                            finding -> finding.description().split(" ", -1)[4].toLowerCase(Locale.ROOT) + " "
                                    + finding.count() + " " + finding.sampleKeys())
                    .containsExactlyInAnyOrder("era 1 [[1]]", "zoned 1 [[1]]", "us 1 [[1]]");
            assertThat(found)
                    .allMatch(finding -> finding.problem() && finding.kind().equals("text-order"));
        }
    }

    @Test
    void judgesTextByItsLayouts() throws SQLException {
        List<String> misleading = List.of(
                "9|10",
                "9.5|10.5",
                "-1|-2",
                "1.5e+10|9.0e+09",
                "12/31/2025|01/01/2026",
                "31.12.2025|01.01.2026",
                "12/31/25|01/01/26",
                "Dec 31, 2025|Jan 01, 2026",
                "31-DEC-25|01-JAN-26",
                "Wed, 31 Dec 2025 10:00:00 GMT",
                "2025-9-10|2025-10-1",
                "2025-09-01|2025-9-2",
                "2026-01-01 11:00 AM|2026-01-01 01:00 PM",
                "2026-01-01 11:00:00|2026-01-01T10:00:00",
                "2026-01-01 10:00:00+01|2026-01-01 10:30:00+02",
                "20260101T100000+0100|20260101T103000+0200",
                "10:00:00+01|10:30:00+02",
                "2026-01-01T10:00:00Z|2026-01-01T10:00:00.5Z",
                "2026-01-01|n/a",
                "9:00|10:00",
                "v9|v10",
                "1.9.0|1.10.0",
                "ff|100",
                "0/FF|0/100");
        List<String> sound = List.of(
                "009|010",
                " 9|10",
                "1.5|1.25",
                "-1|0|1",
                "2025-12-31|2026-01-01",
                "2026-01-01|2026-01-01T10:00:00",
                "20251231|20260101",
                "2026-01-01 10:00:00+00|2026-01-01 10:00:00.25+00",
                "2026-01-01T10:00:00.000Z|2026-01-01T10:00:00.500Z",
                "2026-01-01 10:00:00 UTC|2026-01-01 10:00:00.5 UTC",
                "v09|v10",
                "0a1f|12e4|1234",
                "alice|bob",
                "a|bb",
                "2026-01-01_0001|2026-01-01_0002",
                "01ARZ3NDEKTSV4RRFFQ69G5FAV|01BX5ZZKBKACTAV9WEVGEMMVRZ");
        try (Scratch scratch = TestEngine.POSTGRES.open()) {
            scratch.createLog("t__changes", "id: int", "c: text");
            for (String values :
                    Stream.concat(misleading.stream(), sound.stream()).toList()) {
                scratch.execute("DELETE FROM t__changes");
                Pattern.compile("[|]")
                        .splitAsStream(values)
                        .forEach(value -> scratch.insert("t__changes", row(1, value)));
                assertThat(audit(scratch, INCREMENTAL + "c").isEmpty())
                        .as(values)
                        .isEqualTo(sound.contains(values));
            }
        }
    }

    @Test
    void judgesACursorTogetherWithItsFallback() throws SQLException {
        try (Scratch scratch = TestEngine.DUCKDB.open()) {
            scratch.createLog("t__changes", "id: int", "c: text", "f: text");
            scratch.insert("t__changes", row(1, "9", null), row(1, null, "10"), row(2, "8", null));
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
