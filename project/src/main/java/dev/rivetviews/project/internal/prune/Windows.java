package dev.rivetviews.project.internal.prune;

import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.oneIf;

import dev.rivetviews.internal.query.LenientRows;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.OperationTests;
import dev.rivetviews.internal.query.Ranking;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Window;
import java.util.HashMap;
import java.util.Map;

/** Window functions over a log's ranked rows, of which none is left out meanwhile. Each is computed once. */
final class Windows {
    private final LenientRows rows;
    private final Map<Sql, Sql> known = new HashMap<>();
    private final Sql place;

    Windows(LenientRows rows) {
        this.rows = rows;
        this.place = add("place", rows.ranking().latestFirst().number("DENSE_RANK"));
    }

    LogValues values() {
        return rows.values();
    }

    Ranking ranking() {
        return rows.ranking();
    }

    /** Counts a key's rows from the latest, and is equal for rows that tie. */
    Sql place() {
        return place;
    }

    Window byKey() {
        return ranking().byKey();
    }

    Sql isLive() {
        return values().tests().map(OperationTests::isLive).orElse(TRUE);
    }

    /** Returns the column that holds a window function's value. */
    Sql add(String hint, Sql window) {
        return known.computeIfAbsent(window, unknown -> rows.rows().add(hint, window));
    }

    /** Whether a condition is true in any row of a window. */
    Sql holds(Sql condition, Window over) {
        return condition.equals(FALSE)
                ? FALSE
                : coalesce(add("any", over.of("MAX", oneIf(condition))), number(0))
                        .eq(1);
    }

    /** Whether a window has several values, NULL aside. */
    Sql varies(Sql value, Window over) {
        return add("least", over.of("MIN", value)).op("<>", add("most", over.of("MAX", value)));
    }
}
