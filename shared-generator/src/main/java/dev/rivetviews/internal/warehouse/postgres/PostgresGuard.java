package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The checks of the catalog that run once for each read, before any row. A view is bound to its log and not to the
 * log's name, so the first fails the read once another table has taken that name. The others are about row security.
 */
record PostgresGuard(QualifiedName view, ViewPlan plan) {
    private static final PostgresDialect DIALECT = new PostgresDialect();
    private static final String LITERAL = "'(?:[^']++|'')*+'";

    /** What the script put in the place of {@link PostgresTemplate#LOG_SCHEMA}, as PostgreSQL prints it. */
    private static final Pattern LOG_SCHEMA =
            Pattern.compile("to_regnamespace\\(" + LITERAL + "::text\\)|" + LITERAL + "::regnamespace");

    /** Nothing is indented, because that would alter the gaps that the script fills. */
    String around(String query) {
        String replaced = PostgresTemplate.resource(
                "log-replaced",
                Map.of(
                        "log",
                        DIALECT.literal(DIALECT.quote(plan.log())) + "::regclass",
                        "name",
                        DIALECT.literal(DIALECT.stored(plan.log().name()))));
        return "SELECT * FROM (\n" + query + "\n) AS " + Names.HELPER_PREFIX + "rows\nWHERE " + replaced.strip()
                + "::boolean IS NULL" + new PostgresRowSecurity(view, plan).checks();
    }

    /** The form of a guarded query that was deployed as this stored one. */
    static String asDeployed(String query, String stored) {
        Matcher schema = LOG_SCHEMA.matcher(stored);
        return PostgresRowSecurity.asDeployed(query, stored)
                .replace(PostgresTemplate.LOG_SCHEMA, schema.find() ? schema.group() + ", " : "");
    }
}
