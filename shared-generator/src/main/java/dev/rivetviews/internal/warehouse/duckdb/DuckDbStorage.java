package dev.rivetviews.internal.warehouse.duckdb;

import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.raw;

import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.StoredColumns;
import dev.rivetviews.internal.query.StoredMerge;
import dev.rivetviews.internal.query.StoredQuery;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table that statement triggers on the log keep current. A trigger is one statement, and cannot catch an error. */
final class DuckDbStorage implements Storage {
    private static final DuckDbDialect DIALECT = new DuckDbDialect();
    private static final String OLD = Names.HELPER_PREFIX + "removed";
    private static final String NEW = Names.HELPER_PREFIX + "added";
    private static final String STORED = Names.HELPER_PREFIX + "stored";
    private static final String BATCH = Names.HELPER_PREFIX + "batch";
    /**
     * A view cannot ask which database and schema it is in, so the triggers of a namesake, as in an attached backup, would
     * pass for its own. This one is not on the log, and so counts the stored results that must each have all of theirs.
     */
    private static final String WITNESS = "witness";

    /** The macro that gives the stored row of each key of some changes. */
    static final String WINNERS = "winners";

    /** The macro that gives the same from the whole log, for some keys. */
    static final String REMAINING = "remaining";

    /** The view through which the triggers read the log, since a loader's WITH clause can hide the log's own name. */
    static final String LOG = "log";

    private static final String ARGUMENT = Names.HELPER_PREFIX + "relation";

    private static final List<String> EVENTS = List.of("insert", "update", "delete");

    @Override
    public Price price() {
        return Price.of(
                "The log then refuses MERGE, upserts and changes to its columns, loads that overlap conflict, and replacing the log makes reads fail.");
    }

    /** Whether the upkeep has seen as many changes as the log holds. */
    static String sawEveryChange(QualifiedName view, QualifiedName log) {
        return "(SELECT changes FROM " + table(view, "state") + ") = (SELECT count(*) FROM " + DIALECT.quote(log) + ")";
    }

    /** The triggers go with the tables that they write. */
    static List<String> drop(QualifiedName view) {
        return Lists.concat(
                Lists.map(List.of("rows", "state"), role -> "DROP TABLE IF EXISTS " + table(view, role) + " CASCADE"),
                Lists.map(List.of(WINNERS, REMAINING), role -> "DROP MACRO TABLE IF EXISTS " + table(view, role)),
                List.of("DROP VIEW IF EXISTS " + table(view, LOG)));
    }

    /**
     * The check is a branch of its own with columns that cannot be foreseen, since DuckDB skips a filter on rows that
     * it knows to be absent. The count finds a load that ran beside the first fill, or while a trigger was gone.
     */
    @Override
    public String query(QualifiedName view, ViewPlan plan) {
        String rows = table(view, "rows");
        String triggers = EVENTS.stream()
                .flatMap(event -> Stream.of(trigger(view, event), trigger(view, "count_" + event)))
                .map(name -> DIALECT.literal(name.text()))
                .collect(Collectors.joining(", "));
        String copies = "count(*) FILTER (trigger_name = "
                + DIALECT.literal(trigger(view, WITNESS).text()) + ")";
        String lost = "error("
                + DIALECT.literal(
                        "rivet-views: a stored result has lost its upkeep, as when its log is replaced. Raise revision in a new migration.")
                + ")";
        String check = "SELECT unnest(" + asRowOf(rows, lost)
                + ")\nWHERE CASE WHEN (SELECT count(*) FILTER (list_contains([" + triggers
                + "], trigger_name))\n    >= " + 2 * EVENTS.size() + " * greatest(1, " + copies
                + ") FROM duckdb_triggers())\n  AND " + sawEveryChange(view, plan.log())
                + " THEN FALSE ELSE " + lost + " END";
        return new StoredQuery(DIALECT, plan)
                .read(raw(SqlText.subquery("SELECT * FROM " + rows + "\nUNION ALL\n" + check)));
    }

    /** Every load writes the one row of the state, so of two that overlap, one fails instead of missing the other's keys. */
    @Override
    public List<OwnedObject> owned(QualifiedName view, ViewPlan plan) {
        StoredQuery query = new StoredQuery(DIALECT, plan);
        String log = DIALECT.quote(plan.log());
        String rows = table(view, "rows");
        String state = table(view, "state");
        List<OwnedObject> owned = new ArrayList<>();
        // Counted first, so that a load between two of these statements shows.
        owned.add(table(view, "state", "SELECT count(*) AS changes, CAST(0 AS BIGINT) AS loads FROM " + log));
        owned.add(table(
                view,
                "rows",
                winners(query, log, changes -> changes) + "\nORDER BY "
                        + print(arguments(query.columns().key()))));
        QualifiedName alias = Storage.beside(view, DIALECT, LOG);
        owned.add(OwnedObject.storing(
                OwnedObject.Kind.TABLE,
                alias.name(),
                alias,
                "CREATE VIEW " + DIALECT.quote(alias) + " AS FROM " + log));
        String given = "query_table(" + ARGUMENT + ")";
        owned.add(macro(view, WINNERS, winners(query, given, changes -> changes)));
        owned.add(macro(
                view, REMAINING, winners(query, table(view, LOG), changes -> query.withKeyIn(changes, raw(given)))));
        for (String event : EVENTS) {
            String references = (event.equals("insert") ? "" : " OLD TABLE AS " + OLD)
                    + (event.equals("delete") ? "" : " NEW TABLE AS " + NEW);
            String when = " AFTER " + event.toUpperCase(Locale.ROOT) + " ON " + log + " REFERENCING" + references
                    + " FOR EACH STATEMENT\n";
            String growth = event.equals("update")
                    ? ""
                    : (event.equals("insert") ? " + (SELECT count(*) FROM " + NEW : " - (SELECT count(*) FROM " + OLD)
                            + ")";
            String touched = "FROM " + OLD + (event.equals("delete") ? "" : " UNION ALL FROM " + NEW);
            owned.add(trigger(
                    trigger(view, event),
                    plan,
                    when
                            + (event.equals("insert")
                                    ? add(query.columns(), view)
                                    : recompute(query.columns(), view, touched))));
            owned.add(trigger(
                    trigger(view, "count_" + event),
                    plan,
                    when + "UPDATE " + state + " SET changes = changes" + growth + ",\n  loads = loads + "
                            + oneUnlessAstray(
                                    event, table(view, LOG), plan.log().name())));
        }
        Name witness = trigger(view, WITNESS);
        owned.add(OwnedObject.storing(
                OwnedObject.Kind.TRIGGER,
                witness,
                Storage.beside(view, DIALECT, "state"),
                "CREATE TRIGGER " + DIALECT.quote(witness) + " AFTER DELETE ON " + state
                        + " FOR EACH STATEMENT\nDELETE FROM " + rows));
        return owned;
    }

    /**
     * A trigger's names are resolved as its loader's are, and so may mean a namesake in the loader's current
     * schema. That log then shows no sign of this statement. A temporary namesake comes first even for a view, and may.
     */
    private static String oneUnlessAstray(String event, String log, Name name) {
        String touched = "(SELECT count(*) FROM " + (event.equals("delete") ? OLD : NEW) + ")";
        String digest = "hash(" + Layers.ALIAS + ")";
        String astray = event.equals("update")
                ? touched + " > (SELECT count(*) FROM " + log + " AS " + Layers.ALIAS + " WHERE " + digest
                        + " IN (SELECT " + digest + " FROM " + NEW + " AS " + Layers.ALIAS + "))"
                : touched + " > 0 AND changes = (SELECT count(*) FROM " + log + ")";
        String hidden = event.equals("insert")
                ? ""
                : "WHEN EXISTS (FROM information_schema.tables WHERE table_catalog = 'temp' AND lower(table_name) = lower("
                        + DIALECT.literal(name.text()) + "))\n    THEN error("
                        + DIALECT.literal(
                                "rivet-views: this log has a stored result. Drop the temporary table of its name before you change it.")
                        + ")\n    ";
        return "CASE " + hidden + "WHEN " + astray + "\n    THEN error("
                + DIALECT.literal(
                        "rivet-views: this log has a stored result. USE its database and schema before you change it.")
                + ") ELSE 1 END";
    }

    /** A key that the load may have brought into doubt, or out of it, is computed again from the log. */
    private static String add(StoredColumns columns, QualifiedName view) {
        StoredMerge merge = new StoredMerge(columns, Sql::isNull, term -> term);
        String rows = table(view, "rows");
        String loaded = Names.HELPER_PREFIX + "loaded";
        String unsettled = Names.HELPER_PREFIX + "unsettled";
        String batch = shapedAs(
                rows,
                "WITH " + loaded + " AS MATERIALIZED (" + call(view, WINNERS, NEW) + "),\n"
                        + unsettled + " AS MATERIALIZED (SELECT " + loaded + ".* FROM " + loaded + " JOIN " + rows
                        + " AS " + STORED
                        + " ON " + print(columns.sameKey(loaded, STORED)) + "\nWHERE "
                        + print(merge.needsLog(loaded, STORED)) + ")"
                        + "\nSELECT " + loaded + ".* FROM " + loaded + " ANTI JOIN " + unsettled + " ON "
                        + print(columns.sameKey(loaded, unsettled))
                        + "\nUNION ALL BY NAME\n" + call(view, REMAINING, unsettled));
        Function<List<Sql>, String> prevails = order -> print(Sqls.not(merge.outranks(STORED, BATCH, order)));
        String isLater = prevails.apply(columns.latestOrder());
        if (!columns.keepsLastValues()) {
            return merge(columns, rows, batch, "WHEN MATCHED AND " + isLater + " THEN UPDATE");
        }
        List<String> status = Lists.map(columns.status(), DuckDbStorage::print);

        String withLaterStatus = status.stream()
                        .map(name -> "CASE WHEN " + isLater + " THEN " + BATCH + "." + name + " ELSE " + STORED + "."
                                + name + " END AS " + name)
                        .collect(Collectors.joining(",\n", "SELECT " + BATCH + ".* REPLACE (", ")"))
                + "\nFROM " + SqlText.subquery(batch) + " AS " + BATCH + " LEFT JOIN " + rows + " AS " + STORED + " ON "
                + print(columns.sameKey(BATCH, STORED));
        String statusAlone =
                status.stream().map(name -> name + " = " + BATCH + "." + name).collect(Collectors.joining(", "));
        return merge(
                columns,
                rows,
                withLaterStatus,
                "WHEN MATCHED AND " + prevails.apply(columns.dataOrder())
                        + " THEN UPDATE\nWHEN MATCHED THEN UPDATE SET " + statusAlone);
    }

    /** A key that the log no longer has comes without terms, and is removed. */
    private static String recompute(StoredColumns columns, QualifiedName view, String touched) {
        String rows = table(view, "rows");
        String changes = Names.HELPER_PREFIX + "changes";
        String keys = Names.HELPER_PREFIX + "touched";
        String left = Names.HELPER_PREFIX + "left";
        String batch = "WITH " + changes + " AS (" + touched + "),\n" + keys + " AS MATERIALIZED ("
                + call(view, WINNERS, changes) + ")"
                + ",\n" + left + " AS MATERIALIZED (" + call(view, REMAINING, keys) + ")"
                + "\nFROM " + left + "\nUNION ALL BY NAME\nSELECT " + print(arguments(columns.key())) + " FROM " + keys
                + " ANTI JOIN " + left + " ON " + print(columns.sameKey(keys, left));
        String isGone = print(StoredColumns.of(BATCH, StoredColumns.UNREADABLE).isNull());
        return merge(
                columns,
                rows,
                shapedAs(rows, batch),
                "WHEN MATCHED AND " + isGone + " THEN DELETE\nWHEN MATCHED THEN UPDATE\nWHEN NOT MATCHED AND " + isGone
                        + " THEN DO NOTHING");
    }

    /** Without RETURNING, DuckDB 2.0 fails to plan a load of a log that has two such triggers. */
    private static String merge(StoredColumns columns, String rows, String batch, String clauses) {
        return "MERGE INTO " + rows + " AS " + STORED + "\nUSING " + SqlText.subquery(batch) + " AS " + BATCH + "\nON "
                + print(columns.sameKey(STORED, BATCH)) + "\n" + clauses
                + "\nWHEN NOT MATCHED THEN INSERT\nRETURNING *";
    }

    /** A trigger cannot catch an error, so the changes are ranked leniently. */
    private static String winners(StoredQuery query, String relation, UnaryOperator<LogValues> narrow) {
        return print(
                query.winners(narrow.apply(query.scan(raw(relation)).lenient().events())));
    }

    /** Leaves out the columns that the log has gained since the table was made, which would fail every load. */
    private static String shapedAs(String rows, String query) {
        return "SELECT unnest(" + asRowOf(rows, BATCH) + ") FROM " + SqlText.subquery(query) + " AS " + BATCH;
    }

    private static String asRowOf(String rows, String value) {
        return "cast_to_type(" + value + ", (SELECT " + STORED + " FROM " + rows + " AS " + STORED + " LIMIT 0))";
    }

    private static String print(Sql sql) {
        return Printer.print(DIALECT, sql);
    }

    private static OwnedObject table(QualifiedName view, String role, String query) {
        QualifiedName name = Storage.beside(view, DIALECT, role);
        return OwnedObject.storing(
                OwnedObject.Kind.TABLE, name.name(), name, "CREATE TABLE " + DIALECT.quote(name) + " AS\n" + query);
    }

    /** Every read lists the triggers, and DuckDB then prints each one in the database. So the long queries are kept out of them. */
    private static OwnedObject macro(QualifiedName view, String role, String query) {
        QualifiedName name = Storage.beside(view, DIALECT, role);
        return OwnedObject.storing(
                OwnedObject.Kind.FUNCTION,
                name.name(),
                name,
                "CREATE MACRO " + DIALECT.quote(name) + "(" + ARGUMENT + ") AS TABLE\n" + query);
    }

    private static String call(QualifiedName view, String role, String relation) {
        return "FROM " + table(view, role) + "(" + DIALECT.literal(relation) + ")";
    }

    private static OwnedObject trigger(Name name, ViewPlan plan, String definition) {
        return OwnedObject.storing(
                OwnedObject.Kind.TRIGGER, name, plan.log(), "CREATE TRIGGER " + DIALECT.quote(name) + definition);
    }

    /** Views of one name in several schemas may share a log. */
    private static Name trigger(QualifiedName view, String role) {
        return Name.exact(Storage.prefix(view, DIALECT) + "_" + role
                + (view.schema() == null ? "" : " " + view.schema().text()));
    }

    private static String table(QualifiedName view, String role) {
        return DIALECT.quote(Storage.beside(view, DIALECT, role));
    }
}
