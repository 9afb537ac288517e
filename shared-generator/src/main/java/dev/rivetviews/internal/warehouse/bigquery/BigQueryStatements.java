package dev.rivetviews.internal.warehouse.bigquery;

import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.ddl.PlainStatements;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.SqlText;
import java.util.List;
import java.util.Set;

final class BigQueryStatements extends PlainStatements {
    private static final Set<ColumnType.Kind> CANNOT_CLUSTER =
            Set.of(ColumnType.Kind.FLOAT, ColumnType.Kind.TIME, ColumnType.Kind.BINARY, ColumnType.Kind.JSON);

    BigQueryStatements() {
        super(new BigQueryDialect(), "IF(COUNT(*) > 0, ERROR(%s), NULL)");
    }

    @Override
    protected List<String> dropStored(QualifiedName view) {
        return List.of(BigQueryStorage.drop(view));
    }

    /** A role that may replace a view need not be one that may drop anything. */
    @Override
    public List<String> dropLeftover(QualifiedName view) {
        return dropStored(view);
    }

    @Override
    protected String viewOptions(String commentLiteral) {
        return "\nOPTIONS (description = " + commentLiteral + ")";
    }

    @Override
    protected String logOptions(PlacedView view) {
        return clusteringKey(view, CANNOT_CLUSTER)
                .map(key -> "\nCLUSTER BY " + key)
                .orElse("");
    }

    /** BigQuery allows five changes to a table in ten seconds. */
    @Override
    protected List<String> alter(String alterTable, List<String> additions) {
        return List.of(alterTable + SqlText.lines(additions));
    }
}
