package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.dialect.Dialect;

/**
 * Tells whether the bytes of some text sort as the numbers or times that it stands for.
 *
 * @param text the SQL for it, which is never empty
 */
record TextLayout(Dialect dialect, String text) {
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
    String signature() {
        String length = dialect.asText("LENGTH(" + text + ")");
        String firstWord = dialect.asText("LENGTH(COALESCE(" + dialect.extract(text, "^[0-9A-Za-z]+") + ", ''))");
        return "CASE\n  WHEN " + dialect.matches(text, "[0-9]+[.][0-9]*[1-9]") + " THEN " + firstWord + " || ':' || "
                + firstWord + "\n  WHEN " + dialect.matches(text, ISO_TIME) + " THEN SUBSTR(" + text
                + ", 11, 1) || COALESCE(" + dialect.extract("SUBSTR(" + text + ", 12)", "[^0-9:.].*$")
                + ", '') || CASE WHEN " + text + " LIKE '%Z' THEN " + length + " ELSE '' END\n  WHEN " + text
                + " IS NOT NULL THEN " + length + " || ':' || " + firstWord + "\nEND";
    }

    /** Differs between hexadecimal numbers in upper and in lower case, and is NULL for other text. */
    String hexCase() {
        return "CASE WHEN " + dialect.matches(text, "[0-9A-Fa-f/:]*[A-Fa-f][0-9A-Fa-f/:]*") + " THEN CASE WHEN "
                + dialect.matches(text, "[^a-f]*") + " THEN 1 ELSE 0 END END";
    }

    /** True for a negative number, an exponent, a date that does not start with its year, and a 12-hour time. */
    String neverSorts() {
        return dialect.matches("LOWER(" + text + ")", "(" + NEVER_SORTS + ")");
    }
}
