package dev.rivetviews.it.engine.bigquery;

import com.google.zetasql.Value;
import com.google.zetasql.parser.ASTNodes.ASTAlterTableStatement;
import com.google.zetasql.parser.ASTNodes.ASTStatement;
import com.google.zetasql.resolvedast.ResolvedCreateStatementEnums.CreateMode;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedAddColumnAction;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedAlterAction;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedAlterTableStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedColumnDefinition;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedColumnRef;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateMaterializedViewStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateSchemaStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateStatement;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateTableStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateViewBase;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedCreateViewStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedDropMaterializedViewStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedDropStmt;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedExpr;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedLiteral;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedOption;
import com.google.zetasql.resolvedast.ResolvedNodes.ResolvedStatement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Applies DDL that ZetaSQL has analysed against the real tables, and adds the documented rules that ZetaSQL lacks. */
final class Definitions {
    private static final int LONGEST_DESCRIPTION = 16_384;
    private static final int LONGEST_QUERY = 256 * 1024;
    private static final int MOST_CLUSTERING_COLUMNS = 4;
    private static final Set<String> CLUSTERING_TYPES =
            Set.of("BIGNUMERIC", "BOOL", "DATE", "DATETIME", "INT64", "NUMERIC", "STRING", "TIMESTAMP");
    private static final Set<String> REFRESH_OPTIONS =
            Set.of("enable_refresh", "refresh_interval_minutes", "max_staleness", "allow_non_incremental_definition");
    private static final Pattern FORBIDDEN_COLUMN = Pattern.compile(
            "[^\\p{L}\\p{M}\\p{N}\\p{Pc}\\p{Pd}&%=+:'<>#|\\s]|(?i)^(_TABLE_|_FILE_|_PARTITION|_ROW_TIMESTAMP|__ROOT__)");

    private final Datasets datasets;

    Definitions(Datasets datasets) {
        this.datasets = datasets;
    }

    void apply(ASTStatement parsed, String sql) {
        Map<String, List<Column>> tables = new HashMap<>();
        for (List<String> parts : ZetaSql.tablePaths(sql)) {
            tables.put(path(parts), datasets.get(path(parts)).columns());
        }
        if (parsed instanceof ASTAlterTableStatement alter) {
            tables.put(
                    SqlText.path(alter.getPath()),
                    datasets.get(SqlText.path(alter.getPath())).columns());
        }
        ResolvedStatement statement = ZetaSql.analyse(sql, tables);
        if (statement instanceof ResolvedCreateViewStmt create) {
            createView(create, tables.keySet(), description(create.getOptionList()));
        } else if (statement instanceof ResolvedCreateMaterializedViewStmt create) {
            // It has no lag here, and so is a view.
            if (!create.getOptionList().stream().map(ResolvedOption::getName).allMatch(REFRESH_OPTIONS::contains)) {
                throw new Refusal("Unknown option");
            }
            if (tables.keySet().stream().map(datasets::restrictions).anyMatch(Restrictions.SNAPSHOT::equals)) {
                throw new Refusal("Materialized views cannot query snapshots");
            }
            createView(create, tables.keySet(), Optional.empty());
        } else if (statement instanceof ResolvedDropMaterializedViewStmt drop) {
            drop(path(drop.getNamePath()), drop.getIsIfExists(), "VIEW");
        } else if (statement instanceof ResolvedCreateTableStmt create) {
            createTable(create);
        } else if (statement instanceof ResolvedCreateSchemaStmt create) {
            datasets.create(path(create.getNamePath()).replaceFirst(".*\\.", ""));
        } else if (statement instanceof ResolvedAlterTableStmt alter) {
            alter.getAlterActionList().forEach(action -> alter(path(alter.getNamePath()), action));
        } else if (statement instanceof ResolvedDropStmt drop) {
            drop(path(drop.getNamePath()), drop.getIsIfExists(), drop.getObjectType());
        } else {
            throw new Refusal("The facade does not support " + statement.nodeKindString());
        }
    }

    private void createView(ResolvedCreateViewBase create, Set<String> references, Optional<String> description) {
        for (String reference : references) {
            if (!reference.contains(".")) {
                throw new Refusal("Table \"" + reference + "\" must be qualified with a dataset (e.g. dataset.table).");
            }
        }
        if (create.getSql().length() > LONGEST_QUERY) {
            throw new Refusal("The query is too large");
        }
        List<Column> columns = create.getOutputColumnList().stream()
                .map(column -> new Column(column.getName(), column.getColumn().getType()))
                .toList();
        store(create, new Relation.View(columns, create.getSql(), description));
    }

    private static Optional<String> description(List<ResolvedOption> options) {
        Optional<String> description = Optional.empty();
        for (ResolvedOption option : options) {
            if (!option.getName().equals("description")) {
                throw new Refusal("Unknown option: " + option.getName());
            }
            description =
                    Optional.of(((ResolvedLiteral) option.getValue()).getValue().getStringValue());
        }
        if (description.orElse("").length() > LONGEST_DESCRIPTION) {
            throw new Refusal("The description is too long");
        }
        return description;
    }

    private void createTable(ResolvedCreateTableStmt create) {
        if (create.getClusterByList().size() > MOST_CLUSTERING_COLUMNS) {
            throw new Refusal("Too many clustering fields");
        }
        for (ResolvedExpr clustering : create.getClusterByList()) {
            String type = new Column("", clustering.getType()).typeName();
            if (!CLUSTERING_TYPES.contains(type)) {
                throw new Refusal("CLUSTER BY expression has type " + type + ", which is not supported for clustering");
            }
        }
        List<Column> columns = create.getColumnDefinitionList().stream()
                .map(Definitions::column)
                .toList();
        store(create, new Relation.Table(columns, List.of()));
        if (!create.getPartitionByList().isEmpty()
                && create.getPartitionByList().get(0) instanceof ResolvedColumnRef partitioning) {
            boolean requiresFilter = create.getOptionList().stream()
                    .anyMatch(option -> option.getName().equals("require_partition_filter")
                            && ((ResolvedLiteral) option.getValue()).getValue().getBoolValue());
            datasets.restrict(
                    path(create.getNamePath()),
                    new Restrictions("BASE TABLE", partitioning.getColumn().getName(), requiresFilter));
        }
    }

    private void store(ResolvedCreateStatement create, Relation relation) {
        for (Column column : relation.columns()) {
            if (FORBIDDEN_COLUMN.matcher(column.name()).find()) {
                throw new Refusal("Invalid field name \"" + column.name() + "\"");
            }
        }
        String path = path(create.getNamePath());
        Optional<Relation> existing = datasets.find(path);
        if (existing.isPresent() && create.getCreateMode() == CreateMode.CREATE_IF_NOT_EXISTS) {
            return;
        }
        if (existing.isPresent()
                && (create.getCreateMode() != CreateMode.CREATE_OR_REPLACE
                        || !existing.get().getClass().equals(relation.getClass()))) {
            throw new Refusal("Already Exists: Table " + path);
        }
        datasets.put(path, relation);
    }

    private void alter(String path, ResolvedAlterAction action) {
        if (!(action instanceof ResolvedAddColumnAction add)) {
            throw new Refusal("The facade does not support " + action.nodeKindString());
        }
        Relation.Table table = datasets.table(path);
        Column added = column(add.getColumnDefinition());
        // The analyser has already refused a duplicate without IF NOT EXISTS.
        if (table.columns().stream().noneMatch(column -> column.name().equalsIgnoreCase(added.name()))) {
            List<List<Value>> rows = table.rows().stream()
                    .map(row -> with(row, Value.createNullValue(added.type())))
                    .toList();
            datasets.put(path, new Relation.Table(with(table.columns(), added), rows));
        }
    }

    private void drop(String path, boolean ifExists, String expectedType) {
        if (ifExists && datasets.find(path).isEmpty()) {
            return;
        }
        String type = datasets.get(path) instanceof Relation.View ? "VIEW" : "TABLE";
        if (!type.equalsIgnoreCase(expectedType)) {
            throw new Refusal("Cannot drop " + path + " which has type " + type);
        }
        datasets.remove(path);
    }

    private static Column column(ResolvedColumnDefinition definition) {
        return definition.getAnnotations() != null
                        && definition.getAnnotations().getCollationName() instanceof ResolvedLiteral collation
                ? new Column(
                        definition.getName(),
                        definition.getType(),
                        collation.getValue().getStringValue())
                : new Column(definition.getName(), definition.getType());
    }

    private static String path(List<String> parts) {
        return String.join(".", parts);
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
