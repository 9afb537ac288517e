package dev.rivetviews.it.engine;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What Databricks does otherwise than Spark, for one connection. The catalog {@code unity} is Spark's own under another
 * name. Once a statement has named it, a view's comment follows COMMENT ON and is no property.
 */
final class DatabricksRules {
    private static final Pattern SHOW_VIEWS = Pattern.compile("SHOW VIEWS IN `([^`]*)`[.].*");
    private static final Pattern COMMENT_ON = Pattern.compile("(?s)COMMENT ON TABLE (.+?`) IS (.*)");
    private static final String EXECUTE = "EXECUTE IMMEDIATE ";

    private final Connection spark;
    private boolean inUnityCatalog;

    DatabricksRules(Connection spark) {
        this.spark = spark;
    }

    /** The statement that has the same effect on Spark. */
    String translate(String submitted) throws SQLException {
        inUnityCatalog |= submitted.contains("`unity`.");
        String sql = submitted.replace("`unity`.", "`spark_catalog`.");
        Matcher show = SHOW_VIEWS.matcher(sql);
        if (show.matches() && !show.group(1).equalsIgnoreCase(value("current_catalog()"))) {
            throw new SQLException("Cross-catalog schema reference is not supported: " + sql);
        }
        if (!inUnityCatalog) {
            return sql;
        }
        String run = sql.startsWith(EXECUTE) ? value(sql.substring(EXECUTE.length())) : sql;
        Matcher comment = COMMENT_ON.matcher(run);
        return comment.matches()
                ? "ALTER VIEW " + comment.group(1) + " SET TBLPROPERTIES (comment = " + comment.group(2) + ")"
                : run.replaceFirst("(SET TBLPROPERTIES \\(\\s*)'?comment'?", "$1plain_property");
    }

    private String value(String expression) throws SQLException {
        try (Statement statement = spark.createStatement();
                ResultSet result = statement.executeQuery("SELECT " + expression)) {
            result.next();
            return result.getString(1);
        }
    }
}
