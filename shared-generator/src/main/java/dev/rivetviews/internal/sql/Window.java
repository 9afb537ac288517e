package dev.rivetviews.internal.sql;

import static dev.rivetviews.internal.sql.Sqls.items;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;

import java.util.ArrayList;
import java.util.List;

/** The rows over which a function is computed. Its terms have their directions. */
public record Window(List<Sql> partition, List<Sql> order, String frame) {
    public static Window over(List<? extends Sql> partition) {
        return new Window(List.copyOf(partition), List.of(), "");
    }

    public Window orderBy(List<? extends Sql> terms) {
        return new Window(partition, List.copyOf(terms), frame);
    }

    /** Ends at the current row, whichever rows tie with it. */
    public Window soFar() {
        return new Window(partition, order, "ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW");
    }

    /** Ends before the rows that tie with the current one. The order must be by one integer. */
    public Window before() {
        return new Window(partition, order, "RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING");
    }

    /** A function without arguments, such as {@code ROW_NUMBER}. */
    public Sql number(String function) {
        return of(raw(function + "()"));
    }

    /** An aggregate of one value, such as {@code MAX}. */
    public Sql of(String aggregate, Sql value) {
        return of(sql(aggregate + "({0})", value));
    }

    public Sql of(Sql call) {
        List<String> clauses = new ArrayList<>();
        if (!partition.isEmpty()) {
            clauses.add("PARTITION BY{1}");
        }
        if (!order.isEmpty()) {
            clauses.add("ORDER BY{2}");
        }
        if (!frame.isEmpty()) {
            clauses.add(frame);
        }
        String window = clauses.size() > 1 ? "\n  " + String.join("\n  ", clauses) + "\n" : String.join("", clauses);
        return sql("{0} OVER (" + window + ")", call, items(partition), items(order));
    }
}
