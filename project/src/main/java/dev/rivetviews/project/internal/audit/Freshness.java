package dev.rivetviews.project.internal.audit;

import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.definition.Age;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Literal;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.query.LenientRows;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/** Counts a log's rows and keys, and compares its last change with the greatest age allowed. */
record Freshness(AuditedLog log, Age limit, Instant now) implements Scan {
    @Override
    public String query() {
        LenientRows rows = log.events(log.plan().time().stream().toList());
        List<Sql> ofKey = List.of(
                raw("COUNT(*)"),
                sql("MAX({0})", oneIf(not(rows.values().isTruncate()))),
                sql("MAX({0})", rows.values().time()));
        List<Sql> each = Tally.helpers("figure", ofKey.size());
        List<Sql> totals = List.of(
                sql("COALESCE(SUM({0}), 0)", each.get(0)),
                sql("COALESCE(SUM({0}), 0)", each.get(1)),
                TEXT.of(sql("MAX({0})", each.get(2))));
        Select perKey =
                rows.rows().select(Select.of(Tally.numbered(ofKey, "figure")).groupBy(rows.key()));
        return Printer.print(log.database().dialect(), Tally.select(Tally.numbered(totals, "total"), perKey));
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
        return last.plus(limit.length()).isBefore(now)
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
