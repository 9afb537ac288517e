package dev.rivetviews.internal.warehouse.snowflake;

import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.definition.Doubt;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What printed SQL checks in the place of {@link SnowflakePolicies}. GET_DDL fails unless the view and its log exist. */
final class SnowflakeAssertions {
    private static final SnowflakeDialect DIALECT = new SnowflakeDialect();
    private static final String HAS_POLICY = Stream.of(
                    "MASKING", "ACCESS", "AGGREGATION", "PROJECTION", "JOIN", "PRIVACY")
            .map(kind -> "ddl ILIKE '% " + kind + " POLICY %'")
            .collect(Collectors.joining("\n  OR "));

    private SnowflakeAssertions() {}

    static String bypassed(ViewPlan plan) {
        return "the log " + plan.log()
                + " has a policy, and a stored result is refreshed with its owner's rights, so every reader would see what the owner sees. Remove stored, or add accept: [row-security].";
    }

    static List<Assertion> onLog(ViewPlan plan) {
        return plan.stored() && !plan.accepts(Doubt.ROW_SECURITY)
                ? List.of(refuse(unquoted("TABLE", plan.log()), HAS_POLICY, bypassed(plan)))
                : List.of();
    }

    static List<Assertion> onView(PlacedView view) {
        String header = "REGEXP_REPLACE(" + unquoted("VIEW", view.name()) + ", "
                + DIALECT.literal("[[:space:]][aA][sS][[:space:]](.|[[:space:]])*") + ", '')";
        List<Assertion> assertions = new ArrayList<>(
                List.of(
                        refuse(
                                header,
                                HAS_POLICY,
                                "replacing " + view.name()
                                        + " would remove its policies. Attach them to the log instead, or detach them first and attach them again afterwards.")));
        if (!view.secure()) {
            assertions.add(
                    refuse(
                            ddl("VIEW", view.name()),
                            "ddl ILIKE 'create or replace secure %' AND ddl NOT LIKE '%fingerprint=" + "_".repeat(64)
                                    + " secure%'",
                            view.name()
                                    + " was made SECURE outside the migrations. Add secure: true, or run ALTER VIEW ... UNSET SECURE first."));
        }
        return assertions;
    }

    private static Assertion refuse(String ddl, String condition, String reason) {
        return new Assertion("SELECT " + DIALECT.literal(reason) + " AS reason\nFROM "
                + SqlText.subquery("SELECT " + ddl + " AS ddl") + " AS described\nWHERE " + condition);
    }

    /** The DDL without its strings and quoted names, so that nothing is found inside them. */
    private static String unquoted(String kind, QualifiedName name) {
        String unescaped = "REPLACE(REPLACE(" + ddl(kind, name) + ", CHR(92) || CHR(92), ''), CHR(92) || CHR(39), '')";
        return "REGEXP_REPLACE(" + unescaped + ", " + DIALECT.literal("'[^']*'|\"[^\"]*\"") + ", '')";
    }

    private static String ddl(String kind, QualifiedName name) {
        return "GET_DDL('" + kind + "', " + DIALECT.literal(DIALECT.quote(name)) + ")";
    }
}
