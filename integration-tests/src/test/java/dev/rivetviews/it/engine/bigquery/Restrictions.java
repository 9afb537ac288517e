package dev.rivetviews.it.engine.bigquery;

import java.util.regex.Pattern;

/**
 * What limits the reads of a table.
 *
 * @param partitioning the column that it is partitioned by, or empty text
 */
record Restrictions(String tableType, String partitioning, boolean requiresFilter) {
    static final Restrictions NONE = new Restrictions("BASE TABLE", "", false);
    static final Restrictions SNAPSHOT = new Restrictions("SNAPSHOT", "", false);

    /** Any lower bound on the column passes for a filter. */
    void checkRead(String table, String query) {
        if (requiresFilter
                && !Pattern.compile(partitioning + "`? >= ").matcher(query).find()) {
            throw new Refusal("Cannot query over table '" + table + "' without a filter over column(s) '" + partitioning
                    + "' that can be used for partition elimination");
        }
    }
}
