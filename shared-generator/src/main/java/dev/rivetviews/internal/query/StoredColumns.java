package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.SAME;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.column;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.unqualified;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The columns of a stored result, which has one row for each key. Beside the log's columns that the view reads, a row
 * has the terms that ranked it, so that a later change is compared with it and not with the log.
 */
public final class StoredColumns {
    /** NULL where a read of the key must fail. */
    public static final Sql DELETED = own("deleted");

    /** What that failure says. */
    public static final Sql FAULT = own("fault");

    /** The first term of the order: a change that cannot be ranked outranks all others of its key. */
    public static final Sql UNREADABLE = own("unreadable");

    private final Dialect dialect;
    private final ViewPlan plan;
    private final int terms;
    private final int tieTerms;
    private final Set<Contenders.Witness> witnesses;

    public StoredColumns(Dialect dialect, ViewPlan plan) {
        this.dialect = dialect;
        this.plan = plan;
        LogValues log = LogScan.of(dialect, plan).events();
        DoubtChecks checks = DoubtChecks.unaccepted(log, new Ranking(log));
        this.terms = checks.ranking().terms().size();
        this.tieTerms = checks.tieTerms().size();
        this.witnesses = new Contenders(checks, List.of()).witnesses().keySet();
    }

    /** One of these columns in the relation that has an alias. */
    public static Sql of(String alias, Sql name) {
        return name instanceof Sql.Column column ? column(alias, column.name()) : sql(alias + ".{0}", name);
    }

    /** The log's own column for a part that is one, and otherwise a column for the mapped value. */
    public List<Sql> key() {
        List<Output> parts = plan.keyOutputs();
        return IntStream.range(0, parts.size())
                .mapToObj(i -> parts.get(i).isPlain() ? unqualified(parts.get(i).name()) : own("part_" + (i + 1)))
                .toList();
    }

    public List<Sql> mappedKey() {
        return key().stream().filter(part -> !(part instanceof Sql.Column)).toList();
    }

    /** The log's columns that are kept. Empty if that is all of them, but for {@link #leftOut}. */
    public List<Sql> data() {
        return plan.readsAllColumns()
                ? List.of()
                : names(Lists.concat(plan.outputs(), plan.keyOutputs()).stream()
                        .flatMap(output -> output.sources().stream())
                        .map(Source::column)
                        .toList());
    }

    public List<Name> leftOut() {
        return plan.pinned() ? List.of() : plan.hiddenColumns();
    }

    /** The terms of the key's latest change. */
    public List<Sql> latestOrder() {
        return order(UNREADABLE, "latest_");
    }

    /** Whether the data comes from the last live change, and so has an order of its own. */
    public boolean keepsLastValues() {
        return plan.tombstones() == Tombstones.LAST_VALUES;
    }

    /** The terms of the change that gave the data. Empty where that is the latest. */
    public List<Sql> dataOrder() {
        return keepsLastValues() ? order(own("live"), "shown_") : List.of();
    }

    /** All that comes from the key's latest change. */
    public List<Sql> status() {
        return Lists.concat(
                List.of(DELETED, FAULT),
                latestOrder(),
                witnesses().stream()
                        .filter(witness -> witness != Contenders.Witness.DIGEST)
                        .map(StoredColumns::name)
                        .toList());
    }

    /** All that comes from the change that gave the data, beside the data. */
    public List<Sql> ofShown() {
        return Lists.concat(
                dataOrder(),
                witnesses.contains(Contenders.Witness.DIGEST) ? List.of(name(Contenders.Witness.DIGEST)) : List.of());
    }

    /** The terms in which two latest changes that tie are equal. */
    List<Sql> tieOrder() {
        return latestOrder().subList(0, tieTerms + 1);
    }

    Set<Contenders.Witness> witnesses() {
        return witnesses;
    }

    static Sql name(Contenders.Witness witness) {
        return own("stored_" + witness.name().toLowerCase(Locale.ROOT));
    }

    /** All that the log does not have. */
    public List<Sql> added() {
        return Lists.concat(mappedKey(), status(), ofShown());
    }

    /** Whether two rows have one key, in which NULL is a value. */
    public Sql sameKey(String one, String other) {
        return and(Lists.map(key(), part -> SAME.of(of(one, part), of(other, part))));
    }

    List<Sql> names(List<Name> columns) {
        return Lists.map(Layers.distinct(dialect, columns), Sqls::unqualified);
    }

    private List<Sql> order(Sql first, String prefix) {
        return Lists.concat(
                List.of(first),
                IntStream.rangeClosed(1, terms).mapToObj(i -> own(prefix + i)).toList());
    }

    private static Sql own(String name) {
        return new Sql.Helper(name).alone();
    }
}
