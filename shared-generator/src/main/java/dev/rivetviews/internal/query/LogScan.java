package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.column;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.table;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.Envelope;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;

/**
 * The first stages of every query over a log: its rows from where it starts, out of their envelopes. The view, audit,
 * prune and stored results all begin here, and differ only in what they do with a value that cannot be read.
 *
 * @param relation the plan's log, or any relation with its columns
 * @param columns those that pass through the stages. Empty for all
 */
public record LogScan(Dialect dialect, ViewPlan plan, Sql relation, Layers.Checks checks, List<Name> columns) {
    /** It names only the columns that it needs, which leaves the log's others free to be dropped or retyped. */
    public static LogScan of(Dialect dialect, ViewPlan plan) {
        return new LogScan(
                dialect,
                plan,
                table(plan.log()),
                Layers.Checks.FAILING,
                plan.readsAllColumns() ? List.of() : plan.namedColumns());
    }

    public LogScan over(Sql other) {
        return new LogScan(dialect, plan, other, checks, columns);
    }

    public LogScan lenient() {
        return new LogScan(dialect, plan, relation, Layers.Checks.LENIENT, columns);
    }

    public LogScan passing(List<Name> others) {
        return new LogScan(dialect, plan, relation, checks, others);
    }

    /** The events as they were logged, without Kafka's tombstones. A truncate has no key here. */
    public LogValues events() {
        Layers rows = new Layers(dialect, checks, relation, columns);
        plan.since().ifPresent(since -> rows.where(LogValues.isSince(column(since.column()), since.value())));
        LogValues log = new LogValues(plan, rows);
        new LogFacts(dialect, plan).clock().ifPresent(time -> log.clockIs(rows.addFirst("clock", time)));
        plan.kind().envelope().ifPresent(envelope -> {
            rows.fence();
            rows.where(holdsAnEvent(log, envelope));
        });
        return log;
    }

    /** The changes of each key. A truncate is among those of every key. */
    public LogValues changes() {
        return plan.kind().envelope().isPresent() ? Truncates.repeatedForEachKey(events(), columns) : events();
    }

    /** A tombstone holds nothing at all: NULL, or empty text where a column has no NULL. */
    private static Sql holdsAnEvent(LogValues log, Envelope envelope) {
        List<Sql> parts = new ArrayList<>();
        envelope.columns()
                .forEach(column -> parts.add(sql(
                        "NULLIF({0}, 'null')", log.document(Source.of(column)).unlessEmpty())));
        Source op = log.plan().kind().operations().orElseThrow().source();
        if (!op.isPath()) {
            parts.add(log.text(op).unlessEmpty());
        }
        return or(Lists.map(parts, Sql::isNotNull));
    }
}
