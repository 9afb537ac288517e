package dev.rivetviews.internal.warehouse.snowflake;

import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.ddl.PlainStatements;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.query.ViewQuery;
import java.util.List;
import java.util.Set;

final class SnowflakeStatements extends PlainStatements {
    private static final SnowflakeDialect DIALECT = new SnowflakeDialect();
    private static final String FAILURE = "CAST(%s AS INTEGER)";

    SnowflakeStatements() {
        super(DIALECT, FAILURE);
    }

    /** A view that is absent is created first, because GET_DDL would fail on it. */
    @Override
    protected List<String> beforeReplacing(PlacedView view) {
        String create = "CREATE " + (view.secure() ? "SECURE " : "") + "VIEW IF NOT EXISTS "
                + DIALECT.quote(view.name()) + "\nCOMMENT = " + DIALECT.literal(view.comment()) + "\nAS\n"
                + ViewQuery.print(DIALECT, view.plan());
        return Lists.concat(
                Lists.map(SnowflakeAssertions.onLog(view.plan()), assertion -> assertion.statement(FAILURE)),
                List.of(create),
                Lists.map(SnowflakeAssertions.onView(view), assertion -> assertion.statement(FAILURE)));
    }

    @Override
    protected List<String> dropStored(QualifiedName view) {
        return List.of(SnowflakeStorage.drop(view));
    }

    @Override
    protected String viewOptions(String commentLiteral) {
        return "\nCOPY GRANTS\nCOPY TAGS\nCOMMENT = " + commentLiteral;
    }

    @Override
    protected String logOptions(PlacedView view) {
        return clusteringKey(view, Set.of(ColumnType.Kind.JSON))
                .map(key -> "\nCLUSTER BY (" + key + ")")
                .orElse("");
    }
}
