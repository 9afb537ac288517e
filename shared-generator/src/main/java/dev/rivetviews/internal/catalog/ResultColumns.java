package dev.rivetviews.internal.catalog;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The columns of a query, as its driver describes a result without rows. */
public final class ResultColumns {
    private ResultColumns() {}

    /** Of the sizes, only a decimal's are part of its type: an expression's length means nothing to a reader. */
    public static List<LiveColumn> of(Queries queries, String query) throws SQLException {
        return of(queries, query, Set.of(Types.NUMERIC, Types.DECIMAL));
    }

    /** The same, where precision and scale are part of these JDBC types. */
    public static List<LiveColumn> of(Queries queries, String query, Set<Integer> sized) throws SQLException {
        try (Statement statement = queries.connection().createStatement();
                ResultSet result = statement.executeQuery(query + "\nLIMIT 0")) {
            ResultSetMetaData described = result.getMetaData();
            List<LiveColumn> columns = new ArrayList<>();
            for (int i = 1; i <= described.getColumnCount(); i++) {
                String type = described.getColumnTypeName(i);
                int precision = described.getPrecision(i);
                if (sized.contains(described.getColumnType(i))
                        && !type.contains("(")
                        && precision > 0
                        && precision < Integer.MAX_VALUE) {
                    type += "(" + precision + (described.getScale(i) == 0 ? "" : "," + described.getScale(i)) + ")";
                }
                columns.add(TypeTraits.USUAL.column(described.getColumnLabel(i), type));
            }
            return columns;
        }
    }
}
