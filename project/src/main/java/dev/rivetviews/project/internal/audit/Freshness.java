package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.definition.Age;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Literal;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.problem.Spelling;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/** Counts a log's rows and keys, and holds its last change against the greatest age allowed. */
record Freshness(AuditedLog log, Age limit, Instant now) implements Scan {
    @Override
    public String query() {
        LenientRows rows = log.events(log.plan().time().stream().toList());
        List<String> key = rows.key();
        String keyed = rows.values()
                .tests()
                .map(tests -> "CASE WHEN " + tests.isTruncate(rows.values().op()) + " THEN 0 ELSE 1 END")
                .orElse("1");
        List<String> items = List.of(
                Tally.as("COUNT(*)", "rows"),
                Tally.as("MAX(" + keyed + ")", "keys"),
                Tally.as("MAX(" + rows.time() + ")", "time"));
        return rows.rows()
                .over(rows.rows().body(items, "") + "\nGROUP BY " + String.join(", ", key))
                .select(Tally.numbered(
                        List.of(
                                "COALESCE(SUM(" + Tally.helper("rows") + "), 0)",
                                "COALESCE(SUM(" + Tally.helper("keys") + "), 0)",
                                log.database().dialect().asText("MAX(" + Tally.helper("time") + ")")),
                        "figure"));
    }

    @Override
    public List<AuditFinding> run(Queries queries) throws SQLException {
        Queries.Row row = queries.rows(query()).get(0);
        return List.of(
                figure("rows", "rows that the view reads", row.text(0)),
                figure("keys", "keys, deleted ones included", row.text(1)),
                lastChange(row.text(2)));
    }

    private AuditFinding lastChange(String text) {
        Instant last = Literal.of(ColumnType.of(ColumnType.Kind.TIMESTAMPTZ), text.replaceFirst("[.][0-9]+", ""))
                .map(time -> OffsetDateTime.parse(time.text().replace(' ', 'T')).toInstant())
                .orElse(null);
        if (last == null) {
            return text.isEmpty()
                    ? AuditFinding.uncounted(
                            "stale", "no row of the log has a readable time. Check the loader, and timeColumn.")
                    : AuditFinding.uncounted(
                            "no-time",
                            "timeColumn holds " + Spelling.quote(text)
                                    + ", which is no time. For a number, add 'as epoch-millis' or 'as epoch-micros'.");
        }
        return last.plusSeconds(limit.seconds()).isBefore(now)
                ? new AuditFinding(
                        "stale",
                        null,
                        "the last change was at " + last + ", more than " + limit + " ago",
                        List.of(),
                        "Check that the producer and the loader are running.",
                        true)
                : new AuditFinding("last-change", null, last.toString(), List.of(), "", false);
    }

    private static AuditFinding figure(String kind, String description, String count) {
        return new AuditFinding(kind, new BigDecimal(count).longValueExact(), description, List.of(), "", false);
    }
}
