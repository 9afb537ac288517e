package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.live.LenientRows;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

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
        String values = columns.stream()
                .map(column -> rows.rows()
                        .body(
                                List.of(
                                        Tally.as(shape(column), "shape"),
                                        Tally.as(zone(column), "zone"),
                                        Tally.as(text(column), "text")),
                                ""))
                .collect(Collectors.joining("\nUNION ALL\n"));
        String layout = Tally.helper("shape") + ", " + Tally.helper("zone");
        String text = Tally.helper("text");
        List<String> items = List.of(
                layout,
                Tally.as("COUNT(*)", "rows"),
                Tally.as("CASE WHEN MIN(" + text + ") = MAX(" + text + ") THEN 0 ELSE 1 END", "varies"));
        return rows.rows().over(values).select(items) + "\nWHERE LENGTH(" + text + ") > 0\nGROUP BY " + layout
                + "\nORDER BY 3 DESC, 1, 2\nLIMIT " + LAYOUTS;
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
                                                odd.stream()
                                                        .map(layout -> log.database()
                                                                .dialect()
                                                                .literal(layout.shape() + layout.zone()))
                                                        .collect(Collectors.joining(
                                                                ", ",
                                                                "(" + shape(column) + " || " + zone(column) + ") IN (",
                                                                ")")),
                                                "rows whose text in " + column.name()
                                                        + " does not sort as its values do (" + reason + ")",
                                                "The view can show an old row. Load the column as a number or a timestamp, or as text of one width and one time zone, with the year first."))));
        return checks.isEmpty() ? List.of() : Tally.of(rows, checks).run(queries);
    }

    private String text(LiveColumn column) {
        return log.database().catalog().groupable(log.database().dialect().asText(log.column(rows, column)), column);
    }

    private String shape(LiveColumn column) {
        return log.database().catalog().zeroDigits("SUBSTR(" + text(column) + ", 1, " + LENGTH + ")");
    }

    /** What follows the time of day, with its digits. */
    private String zone(LiveColumn column) {
        String text = text(column);
        return "CASE WHEN " + text + " LIKE '____-__-_____%' OR " + text + " LIKE '____/__/_____%' OR " + text
                + " LIKE '________T__%'"
                + " THEN LTRIM(SUBSTR(" + text + ", 12, " + LENGTH + "), '0123456789:., ')\n  WHEN " + text
                + " LIKE '__:__%'"
                + " THEN LTRIM(SUBSTR(" + text + ", 1, " + LENGTH + "), '0123456789:., ') ELSE '' END";
    }
}
