package dev.rivetviews.internal.warehouse.clickhouse;

import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.table;
import static dev.rivetviews.internal.sql.Sqls.unqualified;

import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.problem.Problem;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogScan;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.Ranking;
import dev.rivetviews.internal.query.StoredColumns;
import dev.rivetviews.internal.query.ViewQuery;
import dev.rivetviews.internal.sql.NamedStep;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;
import java.util.ArrayList;
import java.util.List;

/**
 * A materialized view whose merges drop the changes that are outranked. The view is the plain query over the changes that
 * are left, so its rows and failures are the plain view's, however far the merges have come.
 */
final class ClickHouseStorage implements Storage {
    private static final Dialect DIALECT = new ClickHouseDialect();

    /** Only changes of one key and one slot compete. */
    private static final String SLOT = Names.HELPER_PREFIX + "slot";

    /** A tuple of a change's order and then its values. A ReplacingMergeTree could rank by no more than one integer. */
    private static final String CHANGE = Names.HELPER_PREFIX + "change";

    static QualifiedName rows(QualifiedName view) {
        return Storage.beside(view, DIALECT.names(), "rows");
    }

    @Override
    public Price price() {
        return Price.of(
                "The view stops following updates and deletes of the log's rows, and its readers need SELECT on the stored result.");
    }

    @Override
    public List<Problem> check(ViewPlan plan) {
        return plan.readsAllColumns()
                ? List.of(
                        Key.STORED.problem(
                                "cannot serve a view without columns, or with sql in them, on ClickHouse: it must name each column that it keeps. List the columns, or remove stored."))
                : List.of();
    }

    /** The first fill waits for running inserts. A server on which it would miss them does not know the setting, and fails. */
    @Override
    public List<OwnedObject> owned(QualifiedName view, ViewPlan plan) {
        QualifiedName rows = rows(view);
        StoredColumns columns = new StoredColumns(DIALECT, plan);
        return List.of(OwnedObject.storing(
                OwnedObject.Kind.TABLE,
                rows.name(),
                rows,
                "CREATE MATERIALIZED VIEW " + DIALECT.names().quote(rows)
                        + "\nENGINE = AggregatingMergeTree\nORDER BY ("
                        + Printer.print(DIALECT, arguments(Lists.concat(columns.key(), List.of(raw(SLOT)))))
                        + ")\nSETTINGS allow_nullable_key = 1\nPOPULATE AS\n" + changes(plan, columns)
                        + "\nSETTINGS materialized_views_populate_atomically = 1"));
    }

    /** It reads without FINAL, under which one field of a tuple can come from another row than the rest. */
    @Override
    public String query(QualifiedName view, ViewPlan plan) {
        StoredColumns columns = new StoredColumns(DIALECT, plan);
        List<Sql> selected = new ArrayList<>(columns.key());
        selected.removeAll(columns.mappedKey());
        List<Name> values = values(plan);
        for (int i = 0; i < values.size(); i++) {
            selected.add(raw("tupleElement(" + CHANGE + ", " + (i + 2) + ")").as(unqualified(values.get(i))));
        }
        Sql kept = new NamedStep("kept", Select.of(selected).from(table(rows(view))));
        return Printer.print(
                DIALECT, ViewQuery.of(LogScan.of(DIALECT, plan).over(kept).changes()));
    }

    /** This runs within each load, and so must never fail. A change that is unreadable gets a slot of its own. */
    private static String changes(ViewPlan plan, StoredColumns columns) {
        LogValues log = LogScan.of(DIALECT, plan).lenient().events();
        Ranking ranking = new Ranking(log);
        List<Sql> values = Lists.map(values(plan), Sqls::column);
        // As in a sort, NULL is below NaN, and NaN below any number.
        Sql order = tuple(Lists.map(
                ranking.terms(),
                term -> sql("ifNull({0} = {0}, -1), {0}", log.rows().add("term", term))));
        Sql usual = columns.keepsLastValues() ? sql("if({0}, 'deleted', '')", log.isDeleted()) : literal("");
        Sql slot = sql("if({0},\n  hex(SHA256(toString({1}))),\n  {2})", ranking.unreadable(), tuple(values), usual);
        List<Sql> selected = new ArrayList<>();
        for (int i = 0; i < ranking.key().size(); i++) {
            selected.add(ranking.key().get(i).as(columns.key().get(i)));
        }
        selected.add((ranking.faults().isEmpty() ? usual : slot).as(SLOT));
        selected.add(sql("initializeAggregation('maxSimpleState', {0})", tuple(Lists.concat(List.of(order), values)))
                .as(CHANGE));
        return Printer.print(DIALECT, log.rows().select(selected));
    }

    private static Sql tuple(List<Sql> values) {
        return sql("tuple({0})", arguments(values));
    }

    /** The log's columns that the view reads, but for those in the sorting key. */
    private static List<Name> values(ViewPlan plan) {
        List<Name> key = plan.keyOutputs().stream()
                .filter(Output::isPlain)
                .map(Output::name)
                .toList();
        return Layers.distinct(DIALECT, Lists.concat(key, plan.namedColumns())).stream()
                .skip(key.size())
                .toList();
    }
}
