package dev.rivetviews.project.internal.audit;

import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.unionAll;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.query.LenientRows;
import dev.rivetviews.internal.sql.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds ranking text that does not sort as its values do. The warehouse only reduces the text to its few layouts, which
 * is much cheaper than matching patterns on every row, and {@link TextOrder} judges those.
 *
 * @param columns whose values are compared with each other
 */
record TextOrderCheck(AuditedLog log, LenientRows rows, List<LiveColumn> columns) implements Scan {
    /** Only free text has more. The commonest are judged. */
    private static final int LAYOUTS = 1000;

    private static final int LENGTH = 100;

    @Override
    public String query() {
        List<Sql> each = Tally.helpers("layout", 3);
        Sql values = unionAll(Lists.map(
                columns,
                column -> rows.rows()
                        .select(Tally.numbered(List.of(shape(column), zone(column), text(column)), "layout"))));
        Sql text = each.get(2);
        Sql varies = oneIf(sql("MIN({0})", text).op("<>", sql("MAX({0})", text)));
        return Printer.print(
                log.database().dialect(),
                Tally.select(
                                Lists.concat(
                                        each.subList(0, 2), Tally.numbered(List.of(raw("COUNT(*)"), varies), "figure")),
                                values)
                        .where(sql("LENGTH({0})", text).op(">", 0))
                        .groupBy(each.subList(0, 2))
                        .orderBy(List.of(raw("3 DESC, 1, 2")))
                        .limit(LAYOUTS));
    }

    @Override
    public List<AuditFinding> run(Queries queries) throws SQLException {
        List<TextOrder.Layout> layouts = queries.rows(query()).stream()
                .map(row -> new TextOrder.Layout(
                        row.text(0), row.text(1), row.text(3).equals("1")))
                .toList();
        List<Check> checks = new ArrayList<>();
        TextOrder.faults(layouts)
                .forEach(
                        (reason, odd) -> columns.forEach(
                                column -> checks.add(
                                        Check.problem(
                                                "text-order",
                                                concat(shape(column), zone(column))
                                                        .in(Lists.map(
                                                                odd,
                                                                layout -> literal(layout.shape() + layout.zone()))),
                                                "rows whose text in " + column.name()
                                                        + " does not sort as its values do (" + reason + ")",
                                                "The view can show an old row. Load the column as a number or a timestamp, or as text of one width and one time zone, with the year first."))));
        return checks.isEmpty() ? List.of() : Tally.of(rows, checks).run(queries);
    }

    private Sql text(LiveColumn column) {
        return AuditedLog.groupable(TEXT.of(log.column(rows, column)), column);
    }

    private Sql shape(LiveColumn column) {
        return sql("translate(SUBSTR({0}, 1, " + LENGTH + "), '123456789', '000000000')", text(column));
    }

    /** What follows the time of day, with its digits. */
    private Sql zone(LiveColumn column) {
        Sql text = text(column);
        String after = "LTRIM(SUBSTR({0}, {1}, " + LENGTH + "), '0123456789:., ')";
        return when(
                        or(text.like("____-__-_____%"), text.like("____/__/_____%"), text.like("________T__%")),
                        sql(after, text, number(12)))
                .when(text.like("__:__%"), sql(after, text, number(1)))
                .otherwise(literal(""));
    }
}
