package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Stamp;
import dev.rivetviews.internal.definition.QualifiedName;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** What PostgreSQL's catalog says of a stored result, and of a log that is to have one. */
final class PostgresStoredResults {
    /** Why the relation {@code c} cannot have a stored result, or NULL. The script asks the same. */
    static final String OBSTACLE =
            PostgresTemplate.resource("stored-obstacle", Map.of()).strip();

    private static final PostgresDialect DIALECT = new PostgresDialect();

    private final Queries queries;

    PostgresStoredResults(Queries queries) {
        this.queries = queries;
    }

    static Assertion againstStoring(QualifiedName log) {
        return new Assertion("SELECT " + DIALECT.literal("stored: true cannot serve the log " + log + ", which ")
                + " || obstacle || '. Remove stored.' AS reason\nFROM pg_class c, LATERAL (SELECT " + OBSTACLE
                + " AS obstacle) AS o\nWHERE obstacle IS NOT NULL AND c.oid = to_regclass("
                + DIALECT.literal(DIALECT.names().quote(log)) + ")");
    }

    OwnedObject.State state(OwnedObject object, StoredName place, String oid) throws SQLException {
        String name = DIALECT.literal(DIALECT.stored(object.name()));
        String schema = "(SELECT oid FROM pg_namespace WHERE nspname = "
                + DIALECT.literal(String.valueOf(place.schema())) + ")";
        List<Queries.Row> found = queries.rows(
                switch (object.kind()) {
                    // A view that was given to another role can no longer read it.
                    case INDEX, TABLE -> """
        SELECT NOT EXISTS (SELECT FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
          JOIN pg_class v ON v.oid = r.ev_class
          WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = c.oid AND obj_description(v.oid, 'pg_class') ~ %s
            AND NOT has_table_privilege(v.relowner, c.oid, 'SELECT')) AS valid
        FROM pg_class c WHERE c.oid = %s""".formatted(DIALECT.literal(Stamp.REGEX), oid);
                    case TRIGGER ->
                        "SELECT tgenabled IN ('A', 'R') AS valid FROM pg_trigger WHERE tgrelid = " + oid
                                + " AND starts_with(tgname, " + name + ")";
                    case FUNCTION ->
                        "SELECT true AS valid, has_schema_privilege(pronamespace, 'USAGE') AS usable FROM pg_proc WHERE proname = "
                                + name + " AND pronamespace = " + schema;
                });
        if (found.isEmpty()) {
            return OwnedObject.State.MISSING;
        }
        boolean faulty = object.name().text().endsWith(PostgresStorage.FAULT)
                && found.get(0).flag("usable")
                && !queries.lines("SELECT " + DIALECT.quote(place.exact()) + "()")
                        .isEmpty();
        return found.get(0).flag("valid") && !faulty ? OwnedObject.State.VALID : OwnedObject.State.INVALID;
    }
}
