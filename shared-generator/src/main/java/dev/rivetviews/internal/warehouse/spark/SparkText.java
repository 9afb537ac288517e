package dev.rivetviews.internal.warehouse.spark;

import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;

/** Spellings that several parts of this package need. */
final class SparkText {
    private static final String MICROS = "yyyy-MM-dd'T'HH:mm:ss.SSSSSS";

    private SparkText() {}

    /**
     * Older versions read a doubled quote as two literals, and not every script splitter knows one behind a backslash. Spark
     * would substitute a variable before it parses the literal.
     */
    static String literal(String text) {
        return "'" + SqlText.backslashed(text).replace("'", "\\u0027").replace("${", "$\\u007B") + "'";
    }

    /** A struct, a map or an array as JSON text. By default its times would be cut to milliseconds. */
    static Sql toJson(Sql value) {
        return Sqls.sql(
                "to_json({0}, map(\n  'timestampFormat', {1},\n  'timestampNTZFormat', {2}))",
                value, Sqls.literal(MICROS + "XXXXX"), Sqls.literal(MICROS));
    }

    /** An instant as the text of its time in UTC. Only through JSON does that compile for a value of any type. */
    static Sql inUtc(Sql value) {
        return Sqls.sql(
                "regexp_replace(variant_get(parse_json(to_json(array({0}),\n  map('timeZone', 'UTC', 'timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'))), '$[0]', 'string'), '[.]?0*$', '')",
                value);
    }
}
