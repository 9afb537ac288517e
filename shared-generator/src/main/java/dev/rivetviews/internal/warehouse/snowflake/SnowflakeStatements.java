package dev.rivetviews.internal.warehouse.snowflake;

import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.ddl.PlainStatements;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.QualifiedName;
import java.util.List;
import java.util.Set;

final class SnowflakeStatements extends PlainStatements {
    SnowflakeStatements() {
        super(new SnowflakeDialect(), "CAST(%s AS INTEGER)");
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
