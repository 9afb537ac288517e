package dev.rivetviews.project.internal.prune;

import static dev.rivetviews.internal.sql.Sqls.cast;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.extract;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.matches;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.sql.Sql;

/**
 * Tells whether the bytes of some text sort as the numbers or times that it stands for.
 *
 * @param text is never empty
 */
record TextLayout(Sql text) {
    private static final String ISO_TIME = "[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:.*";
    private static final String NEVER_SORTS = String.join(
            "|",
            " *-.*",
            "[+]?[0-9]+([.][0-9]+e[+-]?|e[+-])[0-9]+",
            "([a-z]+,? )?[0-9]{1,2}[-/. ][0-9]{1,2}[-/. ][0-9]{2,4}([^0-9].*)?",
            "[0-9]{1,2}[-/][0-9]{4}",
            "(.*[-/., ]|[0-9]{1,2})?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]*[0-9].*",
            ".*:[0-9]{2}([.][0-9]+)? ?[ap]m.*");

    /**
     * Values with one signature sort rightly: numbers with as many whole digits, ISO times in one zone, and other text of
     * one length whose first word has one length too. A Z sorts above a digit, so the fractions before it must match.
     */
    Sql signature() {
        Sql length = cast(sql("LENGTH({0})", text), ColumnType.Kind.STRING);
        Sql firstWord = cast(sql("LENGTH(COALESCE({0}, ''))", extract(text, "^[0-9A-Za-z]+")), ColumnType.Kind.STRING);
        Sql zone = coalesce(extract(sql("SUBSTR({0}, 12)", text), "[^0-9:.].*$"), literal(""));
        return when(matches(text, "[0-9]+[.][0-9]*[1-9]"), concat(firstWord, literal(":"), firstWord))
                .when(
                        matches(text, ISO_TIME),
                        concat(
                                sql("SUBSTR({0}, 11, 1)", text),
                                zone,
                                when(text.like("%Z"), length).otherwise(literal(""))))
                .when(text.isNotNull(), concat(length, literal(":"), firstWord));
    }

    /** Differs between hexadecimal numbers in upper and in lower case, and is NULL for other text. */
    Sql hexCase() {
        return when(matches(text, "[0-9A-Fa-f/:]*[A-Fa-f][0-9A-Fa-f/:]*"), oneIf(matches(text, "[^a-f]*")));
    }

    /** True for a negative number, an exponent, a date that does not start with its year, and a 12-hour time. */
    Sql neverSorts() {
        return matches(sql("LOWER({0})", text), "(" + NEVER_SORTS + ")");
    }
}
