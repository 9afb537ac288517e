package dev.rivetviews.internal.warehouse.clickhouse;

import static dev.rivetviews.internal.warehouse.clickhouse.ClickHouseTypes.database;
import static dev.rivetviews.internal.warehouse.clickhouse.ClickHouseTypes.named;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.definition.Doubt;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The refusals that follow from the engines of a log and its database. */
record TableEngines(QualifiedName view, ViewPlan plan) {
    private static final Dialect DIALECT = new ClickHouseDialect();

    /** These need changes that a merging log has forgotten, or another winner than the one that it keeps. */
    private static final List<Key> NEED_EVERY_CHANGE = List.of(
            Key.HISTORY, Key.CARRY_FORWARD, Key.SINCE_COLUMN, Key.EPOCH_COLUMN, Key.PREVIOUS_ENGINES, Key.TIE_BREAKERS);

    /** The parts of the sorting key, unquoted. Some versions put a key of one column in brackets. */
    private static final String SORTING_KEY =
            "arrayMap(part -> replaceRegexpAll(replaceRegexpOne(part, '^`(.*)`$', '\\\\1'), "
                    + DIALECT.literal("\\\\(.)")
                    + ", '\\\\1'),\n  extractAll(replaceRegexpOne(sorting_key, '^[(](.*)[)]$', '\\\\1'), "
                    + DIALECT.literal("`(?:[^`\\\\]|\\\\.)*`|[^, ]+") + "))";

    private static final String REMEDY = "load the log into a MergeTree.";

    List<Assertion> assertions() {
        List<Assertion> assertions = new ArrayList<>(List.of(merging()));
        if (plan.stored()) {
            assertions.addAll(againstStoring());
        }
        if (!plan.accepts(Doubt.ONE_NODE)) {
            assertions.add(cluster());
        }
        return assertions;
    }

    /** Such an engine may merge the rows of one sorting key at any time, even within one insert. A Distributed log is judged by the table behind it. */
    private Assertion merging() {
        String start = DIALECT.literal("the log " + plan.log() + " is a ") + " || engine || ";
        String forgets = start
                + "', which keeps only one change for each value of its sorting key (' || arrayStringConcat(parts, ', ') || ";
        String replacing = "\n  WHEN endsWith(engine, 'ReplacingMergeTree')";
        String untrusted = Stream.concat(
                        NEED_EVERY_CHANGE.stream().filter(plan.settings()::has).map(Key::text),
                        Stream.of("tombstones: last-values")
                                .filter(text -> plan.tombstones() == Tombstones.LAST_VALUES))
                .collect(Collectors.joining(" and "));
        String key = plan.key().stream()
                .map(part -> DIALECT.literal(part.text()))
                .collect(Collectors.joining(", ", "[", "]"));
        String otherKey = plan.keyOutputs().stream().allMatch(Output::isPlain)
                ? " AND NOT (hasAll(parts, " + key + ") AND hasAll(" + key + ", parts))"
                : "";
        return new Assertion(
                "SELECT CASE\n  WHEN match(engine, '(Collapsing|Summing|Aggregating|Coalescing|Graphite)MergeTree$')\n    THEN "
                        + start
                        + DIALECT.literal(
                                ", which combines or cancels its rows. Keep each change as it came: " + REMEDY)
                        + (untrusted.isEmpty()
                                ? replacing + otherKey + "\n    THEN " + forgets
                                        + DIALECT.literal(
                                                "), so primaryKey must be just those columns, unmapped. Change it, or "
                                                        + REMEDY)
                                : replacing + "\n    THEN " + forgets
                                        + DIALECT.literal(
                                                "), so " + untrusted + " cannot be trusted. Remove that, or " + REMEDY))
                        + "\nEND AS reason\nFROM "
                        + SqlText.subquery("SELECT engine, " + SORTING_KEY + " AS parts\nFROM system.tables WHERE "
                                + named(plan.log(), "name")
                                + "\n  OR [database, name] IN (SELECT arraySlice(extractAll(engine_full, "
                                + DIALECT.literal("'([^']*)'")
                                + "), 2, 2) FROM system.tables WHERE " + named(plan.log(), "name")
                                + " AND engine = 'Distributed')")
                        + "\nWHERE reason IS NOT NULL");
    }

    private List<Assertion> againstStoring() {
        String start = "SELECT " + DIALECT.literal("stored: true cannot serve the log " + plan.log() + ", which ");
        return List.of(
                new Assertion(start
                        + " || 'is a ' || engine || ', and only the rows of a plain MergeTree all come as inserts on this server and stay as they came. Remove stored.' AS reason"
                        + "\nFROM system.tables WHERE " + named(plan.log(), "name") + " AND engine != 'MergeTree'"),
                new Assertion(start
                        + " || 'could gain rows unseen during the first fill, since the database ' || name || ' is ' || engine || ' and not Atomic. Remove stored.' AS reason"
                        + "\nFROM system.databases WHERE engine != 'Atomic' AND name IN (" + database(plan.log()) + ", "
                        + database(view) + ")"));
    }

    /**
     * The statements have no ON CLUSTER, so only a database that replicates DDL takes the view to every node. The host's
     * history table may have any name, and is in the view's database or the connection's.
     */
    private Assertion cluster() {
        return new Assertion("SELECT 'the table ' || database || '.' || name || ' is a ' || engine || "
                + DIALECT.literal(
                        ", so this server is part of a cluster, and " + view
                                + " would reach only this node. Put the view in a database with the Replicated engine. If it is read only here, or you run the SQL on every node, add accept: [one-node].")
                + " AS reason\nFROM system.tables\nWHERE (startsWith(engine, 'Replicated') OR engine = 'Distributed')"
                + "\n  AND (database IN (currentDatabase(), " + database(view) + ") OR " + named(plan.log(), "name")
                + ")"
                + "\n  AND " + database(view)
                + " NOT IN (SELECT name FROM system.databases WHERE engine IN ('Replicated', 'Shared'))"
                + "\nORDER BY database, name LIMIT 1");
    }
}
