package dev.rivetviews.internal.warehouse.duckdb;

import dev.rivetviews.internal.backend.Deletion;
import dev.rivetviews.internal.backend.Lookup;
import dev.rivetviews.internal.backend.Lookup.Kind;
import dev.rivetviews.internal.backend.RowId;
import dev.rivetviews.internal.backend.ViewText;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.Dialect;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** DuckDB deletes by rowid. */
final class DuckDbDeletion implements Deletion {
    private static final Dialect DIALECT = new DuckDbDialect();

    /** A column of that name hides it. */
    @Override
    public RowId rowId(List<Name> deciding, List<LiveColumn> columns) {
        return columns.stream().anyMatch(column -> column.name().equalsIgnoreCase("rowid"))
                ? RowId.digest("hash({0})", deciding)
                : RowId.of("rowid");
    }

    /** A bare name that the view's own schema lacks is looked for in the reader's. */
    @Override
    public List<Lookup> lookups(Queries queries, StoredName table, List<StoredName> own) throws SQLException {
        ViewText text = new ViewText(DIALECT, "sql");
        String name = "LOWER(" + DIALECT.literal(table.name()) + ")";
        String hasNamesake =
                "(database_name, schema_name) IN (SELECT (table_catalog, table_schema) FROM information_schema.tables WHERE LOWER(table_name) = "
                        + name + ")";
        String ofLog = "database_name = " + DIALECT.literal(String.valueOf(table.catalog()))
                + " COLLATE NOCASE AND schema_name = " + DIALECT.literal(String.valueOf(table.schema()))
                + " COLLATE NOCASE AND LOWER(table_name) = " + name;
        // The columns that a star excludes are printed in any order, so the digest is of sorted words.
        Lookup views = new Lookup(
                Kind.VIEW,
                "database_name",
                "schema_name",
                "view_name",
                "comment",
                "md5(array_to_string(list_sort(regexp_split_to_array(sql, '[ ,()]+')), ' '))",
                "FROM duckdb_views() WHERE NOT internal");
        List<Lookup> lookups = new ArrayList<>(views.readersAnd(
                DIALECT,
                text.mayName("schema_name", table) + "\nOR (" + text.mayNameBare(table) + "\n  AND NOT " + hasNamesake
                        + ")",
                own));
        lookups.add(Lookup.column(
                "column_name", "column_index || ' ' || data_type", "FROM duckdb_columns() WHERE " + ofLog));
        lookups.add(Lookup.reader(
                Kind.FUNCTION,
                "database_name",
                "schema_name",
                "function_name",
                "FROM duckdb_functions() WHERE NOT internal AND "
                        + new ViewText(DIALECT, "macro_definition").mayNameAnywhere(table)));
        // Triggers came with DuckDB 2.
        if (!queries.lines("SELECT version()").matches("v[01][.].*")) {
            lookups.add(Lookup.reader(
                    Kind.TRIGGER,
                    "database_name",
                    "schema_name",
                    "trigger_name",
                    "FROM duckdb_triggers() WHERE event_manipulation = 'DELETE' AND " + ofLog));
        }
        return lookups;
    }
}
