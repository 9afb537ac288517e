package dev.rivetviews.internal.script;

import dev.rivetviews.internal.backend.Backend;
import dev.rivetviews.internal.catalog.TableSql;
import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.ddl.Exposure;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * {@link Exposure} as SQL. A script cannot read a view that may be absent, so it takes every view without a stamp to hide
 * deleted rows.
 */
final class ExposureAssertions {
    private static final String UNSTAMPED = "stamp NOT LIKE '%rivet-views format=% fingerprint=%'";

    private ExposureAssertions() {}

    static List<Assertion> of(QualifiedName view, Exposure exposure, Backend backend) {
        TableSql old = backend.describe(view, List.of());
        if (old.viewComment().isEmpty()) {
            return List.of();
        }
        ViewPlan plan = exposure.plan();
        Dialect dialect = backend.dialect();
        String oldColumns = SqlText.subquery(old.columns()) + " AS old_columns";
        String stamp = SqlText.subquery("SELECT COALESCE(MAX(view_comment), '') AS stamp FROM "
                        + SqlText.subquery(old.viewComment().get()) + " AS comments")
                + " AS old_view";
        String isView = "EXISTS (SELECT 1 FROM " + oldColumns + " WHERE LOWER(log_column) <> "
                + dialect.literal(Exposure.STAND_IN) + ")\nAND NOT ("
                + old.isTable().orElseThrow() + ")";
        String start = "cannot replace " + view + ": ";
        List<Assertion> assertions = new ArrayList<>();
        if (!plan.pinned()) {
            String fold = old.sameName().equals(TableSql.EXACTLY) ? "%s" : "UPPER(%s)";
            String name = fold.formatted("log_column");
            String hidden = plan.hiddenColumns().stream()
                    .map(column -> "\nAND " + name + " <> "
                            + fold.formatted(dialect.literal(dialect.names().stored(column))))
                    .collect(Collectors.joining());
            assertions.add(new Assertion("SELECT " + dialect.literal(start + "its readers would gain the columns ")
                    + " || log_column || " + dialect.literal(Exposure.MORE_COLUMNS) + " AS reason\nFROM "
                    + SqlText.subquery(backend.describe(plan.log(), List.of()).columns())
                    + " AS log_columns CROSS JOIN " + stamp
                    + "\nWHERE " + isView + "\nAND (" + UNSTAMPED + " OR " + hidOtherColumns(exposure, old, dialect)
                    + ")" + hidden
                    + "\nAND " + name + " NOT IN (SELECT " + name + " FROM " + oldColumns + ")"));
        }
        if (exposure.showsDeletesUnasked()) {
            assertions.add(new Assertion("SELECT " + dialect.literal(start + Exposure.DELETED_ROWS)
                    + " AS reason\nFROM " + stamp + "\nWHERE " + isView + "\nAND (" + UNSTAMPED + " OR "
                    + matches(old, dialect, "stamp", "[0-9a-z,]*" + Exposure.DELETES) + ")"));
        }
        return assertions;
    }

    /** Whether the stamp still has a mark of a column once the new view's marks are taken out. */
    private static String hidOtherColumns(Exposure exposure, TableSql old, Dialect dialect) {
        String rest = "REPLACE(stamp, " + dialect.literal(Exposure.DELETES) + ", '')";
        for (String mark : exposure.marks()) {
            rest = "REPLACE(" + rest + ", " + dialect.literal(mark) + ", '')";
        }
        return matches(old, dialect, rest, ",*[0-9a-z]");
    }

    /** Some warehouses match the whole text, and others search it. */
    private static String matches(TableSql old, Dialect dialect, String stamp, String marks) {
        return old.matches().formatted(stamp, dialect.literal("[\\s\\S]* hides=" + marks + "[\\s\\S]*"));
    }
}
