package dev.rivetviews.internal.warehouse.bigquery;

import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.List;

/** The logs that BigQuery does not let a view read whole, or a materialized view read at all. */
record BigQueryAssertions(ViewPlan plan) {
    private static final Dialect DIALECT = new BigQueryDialect();

    List<Assertion> all() {
        return plan.stored() ? List.of(partitionFilter(), notStorable()) : List.of(partitionFilter());
    }

    /** A reader's own filter does not count, since it cannot pass the ranking. */
    private Assertion partitionFilter() {
        String filtered = plan.since()
                .map(since -> "\n  AND NOT EXISTS (SELECT 1 " + ofLog("COLUMNS")
                        + " AND is_partitioning_column = 'YES' AND UPPER(column_name) = UPPER("
                        + DIALECT.literal(since.column().text()) + "))")
                .orElse("");
        return new Assertion("SELECT "
                + DIALECT.literal(
                        "the log " + plan.log()
                                + " requires a partition filter, so every read of the view would fail. Set sinceColumn to its partitioning column, with a sinceValue before its first row, or turn off ")
                + " || option_name || '.' AS reason\n" + ofLog("TABLE_OPTIONS")
                + "\n  AND option_name IN ('require_partition_filter', 'require_hive_partition_filter') AND LOWER(option_value) = 'true'"
                + filtered);
    }

    /** Of the external tables, only BigLake's with cached metadata can be read. */
    private Assertion notStorable() {
        return new Assertion("SELECT "
                + DIALECT.literal("stored: true cannot serve the log " + plan.log() + ", whose type is ")
                + " || table_type || ', since a materialized view cannot read that. Remove stored, or load the log into a table.' AS reason\n"
                + ofLog("TABLES") + " AND table_type IN ('EXTERNAL', 'SNAPSHOT', 'MATERIALIZED VIEW')"
                + "\n  AND NOT EXISTS (SELECT 1 " + ofLog("TABLE_OPTIONS")
                + " AND option_name = 'metadata_cache_mode')");
    }

    private String ofLog(String view) {
        return BigQueryTypes.from(view, plan.log());
    }
}
