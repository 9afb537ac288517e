package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.catalog.LiveColumn.Trait;
import dev.rivetviews.internal.catalog.TableSql;
import dev.rivetviews.internal.catalog.TypeTraits;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import java.util.Optional;

/** PostgreSQL's types, and how a script finds those of a log. */
final class PostgresTypes {
    static final TypeTraits TRAITS =
            TypeTraits.USUAL.with(Trait.TEXTUAL, "TEXT|CHARACTER( VARYING)?|BPCHAR|NAME|(.*[.])?CITEXT");

    private static final Dialect DIALECT = new PostgresDialect();

    /** A domain counts as the type under it. */
    private static final String COLUMNS = """
            WITH RECURSIVE typed (name, type) AS (
              SELECT attname::text, atttypid FROM pg_attribute WHERE attrelid = %s AND attnum > 0 AND NOT attisdropped
              UNION ALL SELECT name, typbasetype FROM typed JOIN pg_type t ON t.oid = type WHERE typtype = 'd')
            SELECT name AS log_column, upper(format_type(type, NULL) COLLATE "C") AS log_type
            FROM typed JOIN pg_type t ON t.oid = type WHERE typtype <> 'd'""";

    private PostgresTypes() {}

    static TableSql describe(QualifiedName table) {
        String oid = "to_regclass(" + DIALECT.literal(DIALECT.names().quote(table)) + ")";
        return new TableSql(
                COLUMNS.formatted(oid),
                Optional.of("EXISTS (SELECT FROM pg_class WHERE oid = " + oid + " AND relkind <> 'v')"),
                "current_schema()",
                TableSql.EXACTLY,
                "%s ~ %s",
                TRAITS,
                Optional.of("SELECT obj_description(" + oid + ", 'pg_class') AS view_comment"));
    }
}
