package dev.rivetviews.internal.warehouse.postgres;

import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.items;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.subquery;
import static dev.rivetviews.internal.sql.Sqls.unionAll;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.StoredColumns;
import dev.rivetviews.internal.query.StoredMerge;
import dev.rivetviews.internal.query.StoredQuery;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** The statements that keep a stored result current on PostgreSQL, as {@link PostgresTemplate}s. */
final class PostgresMaintenance {
    static final String ROWS = PostgresTemplate.OWN + "_rows";

    /** A view of the log, which follows a rename and keeps the columns from being dropped or retyped. */
    static final String LOG = PostgresTemplate.OWN + "_log";

    private static final Dialect DIALECT = new PostgresDialect();
    private static final String STORED = Names.HELPER_PREFIX + "stored";
    private static final String BATCH = Names.HELPER_PREFIX + "batch";
    private static final String PROPOSED = "excluded";

    private final StoredMerge merge;
    private final StoredQuery query;
    private final StoredColumns columns;

    PostgresMaintenance(ViewPlan plan) {

        this.query = new StoredQuery(DIALECT, plan);
        this.columns = query.columns();
        // Arrays compare as their elements sort, even if the type's operators are not on the function's search path.
        // IS NULL would also hold for a composite whose fields are all NULL.
        boolean anyType = plan.kind().ranks().stream().anyMatch(Rank::isOfAnyType);
        this.merge = new StoredMerge(
                columns, term -> sql("num_nulls({0})", term).eq(1), term -> anyType ? sql("ARRAY[{0}]", term) : term);
    }

    /** The stored rows of the whole log. */
    String fill() {
        return print(winners(LOG));
    }

    /** Before version 15, a unique index takes NULLs as distinct. In an array they are equal. */
    List<String> indexes() {
        return Lists.map(
                List.of(wholeKey(), keyWithNull()), target -> "CREATE UNIQUE INDEX ON " + ROWS + " " + print(target));
    }

    /** Takes in the changes of a relation, and gives the ctids of the rows that must then be {@link #settle}d. */
    String add(String relation) {
        return "WITH " + merged(winners(relation));
    }

    /** Removes the keys whose stored row may have come from one of these changes. */
    String forget(String relation) {
        String old = Names.HELPER_PREFIX + "old";
        return print(sql(
                "DELETE FROM {0} USING {1}\nWHERE {2}",
                raw(ROWS).as(STORED),
                subquery(winners(relation)).as(old),
                and(
                        columns.sameKey(STORED, old),
                        or(
                                merge.dependsOnLosers(STORED),
                                not(and(Lists.map(orders(), order -> merge.outranks(STORED, old, order))))))));
    }

    /** Takes in all of the log's changes to the keys of a relation. */
    String recompute(String relation) {
        return "WITH "
                + overwritten(
                        query.winners(query.withKeyIn(query.scan(raw(LOG)).events(), subquery(winners(relation)))));
    }

    /** Computes again, from the log, the rows whose ctids are its parameter. */
    String settle() {
        Sql marked = subquery(Select.of(raw("*")).from(raw(ROWS)).where(raw("ctid = ANY ($1)")));
        LogValues log = query.withKeyIn(query.scan(raw(LOG)).lenient().events(), marked);
        log.rows().fence();
        return "WITH " + overwritten(query.winners(log));
    }

    /**
     * Takes in changes of which some cannot be read, and stores for each of those what a read must fail with. The statement
     * continues a WITH clause that names the changes.
     */
    String addLeniently() {
        LogValues log =
                query.scan(raw(Names.HELPER_PREFIX + "source")).lenient().events();
        log.rows().fence();
        return merged(query.winners(log));
    }

    private Select winners(String relation) {
        return query.winners(query.scan(raw(relation)).events());
    }

    /** The later row takes a key's place. Where only the log can tell what becomes of the key, its fault is set to empty text. */
    private String merged(Select batch) {
        Sql needsLog = merge.needsLog(PROPOSED, STORED);
        Sql fault = when(needsLog, literal(""))
                .when(
                        merge.outranks(PROPOSED, STORED, columns.latestOrder()),
                        StoredColumns.of(PROPOSED, StoredColumns.FAULT))
                .otherwise(StoredColumns.of(STORED, StoredColumns.FAULT));
        List<Sql> assignments = columns.keepsLastValues()
                ? List.of(
                        fromLater(Lists.concat(data(), columns.mappedKey(), columns.ofShown()), columns.dataOrder()),
                        fromLater(withoutFault(columns.status()), columns.latestOrder()))
                : List.of(asProposed(withoutFault(columns.added())));
        return upsert(
                batch,
                Lists.concat(assignments, List.of(sql("{0} = {1}", StoredColumns.FAULT, fault))),
                or(or(Lists.map(orders(), order -> merge.outranks(PROPOSED, STORED, order))), needsLog));
    }

    private String overwritten(Select batch) {
        return upsert(batch, List.of(asProposed(columns.added())), TRUE);
    }

    /** The batch has a WITH clause of its own, which can read what the outer one names. */
    private String upsert(Select batch, List<Sql> assignments, Sql condition) {
        List<Sql> names = Lists.concat(data(), columns.added());
        BinaryOperator<Sql> insert = (rows, target) -> subquery(sql(
                "INSERT INTO {0} ({1})\n{2}\nON CONFLICT {3} DO UPDATE SET{4}\nWHERE {5}\nRETURNING ctid, {6}",
                raw(ROWS).as(STORED),
                arguments(names),
                Select.of(names).from(raw(BATCH)).where(rows),
                target,
                items(assignments),
                condition,
                StoredColumns.FAULT));
        String withNulls = Names.HELPER_PREFIX + "with_nulls";
        String whole = Names.HELPER_PREFIX + "whole";
        return BATCH + " AS MATERIALIZED (\n" + print(batch) + "\n),\n"
                + withNulls + " AS " + print(insert.apply(hasNull(), keyWithNull())) + ",\n"
                + whole + " AS " + print(insert.apply(not(hasNull()), wholeKey()))
                + "\nSELECT array_agg(ctid) FROM (TABLE " + withNulls + " UNION ALL TABLE " + whole
                + ") AS written WHERE "
                + print(StoredColumns.FAULT) + " = ''";
    }

    private Sql asProposed(List<Sql> added) {
        List<Sql> proposed = Lists.concat(
                columns.data().isEmpty()
                        ? List.of(raw(PostgresTemplate.EXCLUDED_COLUMNS))
                        : Lists.map(data(), name -> StoredColumns.of(PROPOSED, name)),
                Lists.map(added, name -> StoredColumns.of(PROPOSED, name)));
        return sql("({0}) = ROW({1})", arguments(Lists.concat(data(), added)), arguments(proposed));
    }

    private static List<Sql> withoutFault(List<Sql> names) {
        return names.stream().filter(name -> !name.equals(StoredColumns.FAULT)).toList();
    }

    private Sql fromLater(List<Sql> names, List<Sql> order) {
        Sql both = unionAll(List.of(
                Select.of(raw(PROPOSED + ".*")).where(merge.outranks(PROPOSED, STORED, order)),
                Select.of(raw(STORED + ".*"))));
        return sql(
                "({0}) = {1}",
                arguments(names),
                subquery(Select.of(names).from(subquery(both).as("later")).limit(1)));
    }

    private List<Sql> data() {
        return columns.data().isEmpty() ? List.of(raw(PostgresTemplate.COLUMNS)) : columns.data();
    }

    private List<List<Sql>> orders() {
        return Stream.of(columns.latestOrder(), columns.dataOrder())
                .filter(order -> !order.isEmpty())
                .toList();
    }

    private Sql wholeKey() {
        return sql("({0})", arguments(columns.key()));
    }

    private Sql keyWithNull() {
        return sql(
                "({0}) WHERE {1}",
                arguments(Lists.map(columns.key(), part -> sql("(ARRAY[{0}]), num_nulls({0})", part))), hasNull());
    }

    private Sql hasNull() {
        return sql("num_nulls{0}", wholeKey()).op(">", 0);
    }

    private static String print(Sql sql) {
        return Printer.print(DIALECT, sql);
    }
}
