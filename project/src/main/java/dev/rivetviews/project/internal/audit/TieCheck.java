package dev.rivetviews.project.internal.audit;

import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.operator;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LenientRows;
import dev.rivetviews.internal.query.Ranking;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;

/** Finds the keys whose rows tie in every rank and yet differ, so that the view shows any one of them. */
final class TieCheck {
    private TieCheck() {}

    static Tally of(AuditedLog log) {
        ViewPlan plan = log.plan();
        LenientRows lenient = log.changes(log.compared());
        Layers rows = lenient.rows();
        Ranking ranking = lenient.ranking();
        Sql deleted = lenient.values().isDeleted();
        List<Sql> places = new ArrayList<>(List.of(rows.add(
                "place",
                plan.history()
                        ? ranking.byVersionChosenFirst()
                                .number("RANK")
                                .op("-", ranking.byVersion().number("RANK"))
                                .op("+", 1)
                        : ranking.latestFirst().number("RANK"))));
        // With last-values the row that is shown need not be the one that decides the flag, so both must be clear.
        if (!plan.history() && plan.tombstones() == Tombstones.LAST_VALUES) {
            places.add(
                    rows.add("place", ranking.latestFirst(oneIf(not(deleted))).number("RANK")));
        }
        Sql version = plan.history() ? rows.add("version", ranking.byVersion().number("RANK")) : number(0);
        // The truncates of one statement share a position, and none has values to show.
        rows.where(and(
                or(Lists.map(places, place -> place.eq(1))),
                not(lenient.unreadable()),
                not(lenient.values().isTruncate())));
        List<Sql> values = Lists.concat(
                List.of(version, oneIf(deleted)), Lists.map(log.compared(), source -> log.groupable(lenient, source)));
        Select different = rows.select(Select.of(Lists.concat(
                        Tally.numbered(ranking.key(), "key"),
                        Tally.numbered(places, "place"),
                        Tally.numbered(values, "value")))
                .distinct());
        Sql most = plan.history()
                ? operator("1 + COUNT(*) - COUNT(DISTINCT {0})", new Sql.Helper("value0"))
                : sql(
                        "GREATEST(1, {0})",
                        arguments(Lists.map(
                                Tally.helpers("place", places.size()), place -> sql("SUM({0})", oneIf(place.eq(1))))));
        Sql.Helper rivals = new Sql.Helper("rivals");
        List<Sql> key = Tally.helpers("key", ranking.key().size());
        return Tally.over(
                rows.dialect(),
                Tally.select(Lists.concat(key, List.of(most.as(rivals))), different)
                        .groupBy(key),
                key.size(),
                List.of(Check.problem(
                        "full-tie",
                        rivals.op(">", 1),
                        plan.history()
                                ? "keys with a version whose rows tie but differ"
                                : "keys whose latest rows tie but differ",
                        "The view shows any one of them. "
                                + plan.kind().diagnostics().ties())));
    }
}
