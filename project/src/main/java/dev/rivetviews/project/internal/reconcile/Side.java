package dev.rivetviews.project.internal.reconcile;

import dev.rivetviews.internal.catalog.Queries;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The source's table or the view.
 *
 * @param label "the source" or "the warehouse"
 * @param table quoted
 * @param filter a WHERE clause that leaves the live rows, or nothing
 */
record Side(String label, Cursors cursors, String table, String filter) {
    /**
     * @param sql what selects the column
     * @param typeName the database's own
     * @param asText whether that SQL gives the value as text, with bytes as hex digits
     */
    record Heading(String name, String sql, String typeName, ValueType type, boolean asText) {
        Heading selected(String otherSql, ValueType otherType, boolean givesText) {
            return new Heading(name, otherSql, typeName, otherType, givesText);
        }
    }

    /** A failure of one table or view, which need not end the others' comparison. */
    static final class ReadFailure extends SQLException {
        private static final long serialVersionUID = 1;

        ReadFailure(String message, SQLException cause) {
            super(message, cause.getSQLState(), cause);
        }
    }

    interface Quoting {
        String quote(String name) throws SQLException;
    }

    List<Heading> headings(String selectList, Quoting quoting) throws SQLException {
        List<Heading> headings = new ArrayList<>();
        read("SELECT " + selectList + " FROM " + table + " WHERE 1 = 0", result -> {
            ResultSetMetaData columns = result.getMetaData();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                String name = columns.getColumnLabel(i);
                Heading heading = new Heading(
                        name, quoting.quote(name), columns.getColumnTypeName(i), ValueType.of(columns, i), false);
                // PostgreSQL prints money with the locale's symbol and separators.
                headings.add(
                        heading.type() == ValueType.OTHER && "money".equals(heading.typeName())
                                ? heading.selected("CAST(" + heading.sql() + " AS NUMERIC)", ValueType.EXACT, false)
                                : heading);
            }
        });
        return headings;
    }

    /** Gives each row's values as canonical text, each as the type at the same index of {@code comparedAs}. */
    void scan(List<Heading> columns, List<ValueType> comparedAs, Consumer<String[]> rows) throws SQLException {
        List<CellReader> cells = IntStream.range(0, columns.size())
                .mapToObj(i -> new CellReader(
                        i + 1,
                        columns.get(i).asText()
                                ? ValueType.TEXT
                                : columns.get(i).type()))
                .toList();
        String list = columns.stream().map(Heading::sql).collect(Collectors.joining(", "));
        read("SELECT " + list + " FROM " + table + filter, result -> {
            while (result.next()) {
                String[] values = new String[cells.size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = Canonical.of(cells.get(i).read(result), comparedAs.get(i));
                }
                rows.accept(values);
            }
        });
    }

    private void read(String sql, Queries.ResultReader reader) throws SQLException {
        try {
            cursors.read(sql, reader);
        } catch (SQLException e) {
            throw new ReadFailure("reading " + table + " in " + label + ": " + e.getMessage(), e);
        }
    }
}
