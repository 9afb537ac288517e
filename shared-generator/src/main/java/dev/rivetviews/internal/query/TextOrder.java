package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.BYTEWISE;
import static dev.rivetviews.internal.sql.Call.Builtin.MATCHABLE;
import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.cast;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.extract;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.matches;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.shared;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.dialect.LoggedPosition;
import dev.rivetviews.internal.sql.Cast;
import dev.rivetviews.internal.sql.Sql;
import java.util.List;

/**
 * The order of text that ranks: decimal numbers as numbers, ISO times as instants, and other text of one length
 * bytewise. Empty text is lowest, like NULL.
 *
 * @param text is NULL where the value is of another type, so a planner drops all of this for a typed column
 */
record TextOrder(Sql isText, Sql text) {
    private static final String NUMBER = " *[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)";
    private static final String WORD = "[0-9A-Za-z]+";
    private static final String ISO =
            "[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)? ?(Z|UTC|[+-][0-9]{2}(:?[0-9]{2})?)?)?";
    private static final String OFFSET = "[+-][0-9]{2}(:?[0-9]{2})?";
    private static final String WITH_OFFSET = ".*([0-9]{2}:[0-9]{2}|T[0-9]{4,6})([.][0-9]+)? ?" + OFFSET;
    private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";

    /**
     * Dates that do not start with the year, have a month's name or are not padded, times with AM or PM, and numbers with
     * an exponent.
     */
    private static final String NEVER_SORTS =
            "(([a-z]{3,9},? )?([0-9]{1,2}[-/. ][0-9]{1,2}[-/. ]([0-9]{2}){1,2}|[0-9]{1,2}[-/][0-9]{4}|"
                    + "[0-9]{4}[-/.]([0-9][-/.][0-9]{1,2}|[0-9]{2}[-/.][0-9])|[0-9]{1,4}[-/. ]"
                    + MONTH + "[-/., ]+[0-9]{1,4}|[0-9]{2}" + MONTH + "[0-9]{4}|" + MONTH
                    + "[-/. ]+[0-9]{1,4}(st|nd|rd|th)?)([, t:].*)?|.*:[0-9]{2}([.][0-9]+)? ?[ap]m.*|[+-]?[0-9]+([.][0-9]+e[+-]?|e[+-])[0-9]+)";

    static TextOrder of(Sql isText, Sql value) {
        return new TextOrder(
                isText, shared("text", when(isText, MATCHABLE.of(TEXT.of(value)).unlessEmpty())));
    }

    List<Sql> terms() {
        Sql fraction = coalesce(extract(text, "[.][0-9]*[1-9]"), literal(""));
        // A whole number sorts by its length first. So does a word, which keeps the order of words and numbers of one
        // length.
        Sql whole =
                shared("whole", coalesce(extract(extract(text, "^[^.]*"), "[1-9A-Za-z][0-9A-Za-z]*$"), literal("")));
        Sql magnitude = concat(LoggedPosition.pad(length(whole), 6), whole, fraction);
        Sql rest = when(instant().isNotNull(), fraction)
                .when(
                        and(isNumber(), text.like("%-%")),
                        concat(
                                literal("1"),
                                sql("translate({0}, '0123456789', '9876543210')", magnitude),
                                literal("~")))
                .when(or(isNumber(), matches(text, WORD)), concat(literal("2"), magnitude))
                .otherwise(concat(literal("3"), text));
        return List.of(instant(), shared("order", BYTEWISE.of(rest)));
    }

    /** Two classes of the text. Some values sort rightly if all of them agree in the first, or all in the second. */
    List<Sql> classes() {
        Sql kind = shared(
                "kind",
                when(isNumber(), literal("number"))
                        .when(
                                instant().isNotNull(),
                                when(zone().isNull(), literal("local")).otherwise(literal("instant")))
                        .when(matches(sql("LOWER({0})", text), NEVER_SORTS), concat(literal("="), text))
                        .when(
                                matches(text, WITH_OFFSET),
                                concat(literal("length "), length(text), extract(text, "[+-][0-9:]+$")))
                        .otherwise(concat(literal("length "), length(text))));
        Sql word = when(and(matches(text, WORD), not(kind.like("=%"))), concat(literal("word "), length(text)))
                .otherwise(kind);
        return List.of(kind, shared("kind", word));
    }

    /** To the second. A time without an offset is in UTC, and is never compared with one that has an offset. */
    private Sql instant() {
        Sql time = concat(
                coalesce(sql("SUBSTR({0}, 12, 5)", text).unlessEmpty(), literal("00:00")),
                coalesce(extract(sql("SUBSTR({0}, 17)", text), "^:[0-9]{2}").unlessEmpty(), literal(":00")));
        Sql digits = concat(sql("REPLACE({0}, ':', '')", zone()), literal("00"));
        Sql offset = when(or(zone().isNull(), zone().in(List.of(literal("Z"), literal("UTC")))), literal("+00:00"))
                .otherwise(concat(sql("SUBSTR({0}, 1, 3)", digits), literal(":"), sql("SUBSTR({0}, 4, 2)", digits)));
        Sql iso = when(matches(text, ISO), concat(sql("SUBSTR({0}, 1, 10)", text), literal(" "), time, offset));
        return shared("instant", new Cast(iso, ColumnType.of(ColumnType.Kind.TIMESTAMPTZ), true));
    }

    private Sql zone() {
        return shared("zone", extract(sql("SUBSTR({0}, 17)", text), "[-+ZU].*$").unlessEmpty());
    }

    private Sql isNumber() {
        return shared("is_number", matches(text, NUMBER));
    }

    private static Sql length(Sql text) {
        return cast(sql("LENGTH({0})", text), ColumnType.Kind.STRING);
    }
}
