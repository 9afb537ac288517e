package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.descending;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.unionAll;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.ordering.Envelope;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.sql.NamedStep;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A truncate has no key, so this stage repeats it for each key of the log. Later stages then need only windows over one key. */
final class Truncates {
    private static final String KEYS = Names.HELPER_PREFIX + "keys";

    private Truncates() {}

    /** @param scan gives the log's events, anew for each reading, with these columns */
    static LogValues repeatedForEachKey(Supplier<LogValues> scan, List<Name> columns) {
        LogValues keyed = withoutTruncates(scan.get());
        ViewPlan plan = keyed.plan();
        Envelope envelope = plan.kind().envelope().orElseThrow();
        List<Source> key = plan.keyOutputs().stream()
                .flatMap(part -> part.sources().stream())
                .distinct()
                .toList();
        List<Sql> rowKey = key.stream().filter(envelope::isOfRow).map(keyed::of).toList();
        plan.placingSources().forEach(source -> keyed.rows().resolve(keyed.of(source)));
        keyed.rows().resolve(keyed.tests().orElseThrow().op());
        Map<Sql, Sql.Helper> passed = keyed.rows().shared();
        Map<Sql.Helper, Sql> distinct = new LinkedHashMap<>();
        passed.forEach((value, helper) -> distinct.putIfAbsent(helper, value));
        List<Sql> logged = Lists.map(Layers.distinct(keyed.dialect(), columns), Sqls::column);

        LogValues log = scan.get();
        log.rows().where(log.isTruncate());
        List<Sql> own = new ArrayList<>(logged);
        List<Sql> repeated = new ArrayList<>(logged);
        distinct.forEach((helper, value) -> {
            own.add(value.as(helper));
            repeated.add(rowKey.contains(value) ? helper.of(KEYS) : helper);
        });
        Select truncates = Select.of(own);
        // Only a history shows the truncates before the last. With a part such as source->db in the key, each has its
        // own last.
        if (!plan.history() && rowKey.size() == key.size()) {
            truncates = truncates.orderBy(descending(new Ranking(log).terms())).limit(1);
        }
        Select ofEachKey =
                Select.of(repeated).from(new NamedStep("truncates", log.rows().select(truncates)).as(Layers.ALIAS));
        if (!rowKey.isEmpty()) {
            Select keys = Select.of(Lists.map(rowKey, value -> value.as(Objects.requireNonNull(passed.get(value)))))
                    .distinct();
            ofEachKey = ofEachKey.join(sql(
                    "CROSS JOIN {0}",
                    new NamedStep(
                                    "all_keys",
                                    withoutTruncates(scan.get()).rows().select(keys))
                            .as(KEYS)));
        }

        Select changes = keyed.rows().select(Lists.concat(logged, List.copyOf(distinct.keySet())));
        Layers rows = keyed.rows().over("changes", unionAll(List.of(changes, ofEachKey)));
        rows.adopt(passed);
        rows.fence();
        return new LogValues(plan, rows);
    }

    private static LogValues withoutTruncates(LogValues log) {
        log.rows().where(not(log.isTruncate()));
        return log;
    }
}
