package dev.rivetviews.it.engine.bigquery;

import static java.util.stream.Collectors.joining;

import com.google.zetasql.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Evaluates a query. Each relation that it names is bound in a WITH clause of that name: a table to its rows, and a view
 * to its stored query, word for word.
 */
final class Queries {
    private final Datasets datasets;
    private final Map<String, String> bindings = new LinkedHashMap<>();
    private final Map<String, Value> parameters = new LinkedHashMap<>();

    private Queries(Datasets datasets) {
        this.datasets = datasets;
    }

    static Relation.Table evaluate(String query, Datasets datasets) {
        Queries queries = new Queries(datasets);
        queries.bindRelationsOf(query);
        if (queries.bindings.isEmpty()) {
            return ZetaSql.evaluate(query, Map.of(), datasets.timeZone());
        }
        String with = queries.bindings.entrySet().stream()
                .map(binding -> SqlText.name(binding.getKey()) + " AS (" + binding.getValue() + "\n)")
                .collect(joining(",\n", "WITH ", "\n"));
        return ZetaSql.evaluate(with + "(" + query + "\n)", queries.parameters, datasets.timeZone());
    }

    private void bindRelationsOf(String query) {
        for (List<String> parts : ZetaSql.tablePaths(query)) {
            String path = String.join(".", parts);
            if (bindings.containsKey(path)) {
                continue;
            }
            Relation relation = datasets.get(path);
            if (relation instanceof Relation.View view) {
                bindRelationsOf(view.query());
                bindings.put(path, view.query());
            } else if (relation instanceof Relation.Table table) {
                datasets.restrictions(path).checkRead(path, query);
                String parameter = "table_" + parameters.size();
                parameters.put(parameter, table.asArrayOfStructs());
                bindings.put(path, "SELECT *" + collations(table) + " FROM UNNEST(@" + parameter + ")");
            }
        }
    }

    /** A parameter has no collation, so each column gets its own back. */
    private static String collations(Relation.Table table) {
        String collated = table.columns().stream()
                .filter(column -> column.collation().contains(":"))
                .map(column -> "COLLATE(" + SqlText.name(column.name()) + ", '" + column.collation() + "') AS "
                        + SqlText.name(column.name()))
                .collect(joining(", "));
        return collated.isEmpty() ? "" : " REPLACE (" + collated + ")";
    }
}
