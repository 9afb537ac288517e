package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.BOOLEAN;
import static dev.rivetviews.internal.sql.Call.Builtin.FIRST_VALUE;
import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Window;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The pick stage of a plain view, which keeps each key's latest row. The rank is filtered outside the window's query, not
 * by QUALIFY, which H2 drops when a reader adds a WHERE.
 */
final class Latest {
    private final LogValues values;
    private final Ranking ranking;
    private final Layers rows;

    private Latest(LogValues values, Ranking ranking) {
        this.values = values;
        this.ranking = ranking;
        this.rows = values.rows();
    }

    static Picked pick(LogValues values, Ranking ranking) {
        CarryForward.applyToAll(values, ranking);
        Latest latest = new Latest(values, ranking);
        Sql flag = values.tests().map(latest::withDeletes).orElse(FALSE);
        if (values.tests().isEmpty()) {
            latest.keepLatest();
        }
        return new Picked(values, Map.of(Names.DELETE_FLAG, flag));
    }

    /** Returns a condition for the other rows, as far as a later filter may yet see them. */
    private Sql keepLatest() {
        List<Sql> key = Lists.map(ranking.key(), rows::resolve);
        List<Sql> order = Lists.map(ranking.latestFirst(ranking.terms()), rows::resolve);
        Function<Select, Optional<Select>> first = all -> values.dialect().firstOfEach(all, key, order);
        if (first.apply(Select.of()).isEmpty()) {
            return keepFirst(ranking.latestFirst());
        }
        rows.reshape("latest", all -> first.apply(all).orElseThrow());
        return FALSE;
    }

    private Sql keepFirst(Window order) {
        Sql rank = rows.add("rank", order.number("ROW_NUMBER"));
        rows.step("ranked");
        rows.where(rank.eq(1));
        rows.stage("latest");
        return rank.op(">", 1);
    }

    /** Returns the delete flag. */
    private Sql withDeletes(OperationTests own) {
        Tombstones tombstones = values.plan().tombstones();
        boolean truncates = !own.operations().truncates().isEmpty();
        rows.resolve(own.op());
        OperationTests tests = own;
        Sql outranked;
        if (tombstones == Tombstones.LAST_VALUES) {
            if (truncates) {
                Sql truncated =
                        rows.add("truncated", ranking.latestFirst().soFar().of("MAX", oneIf(own.isTruncate())));
                rows.step("cut");
                rows.where(truncated.eq(0));
            }
            tests = own.on(rows.add("last_op", ranking.latestFirst().soFar().of(FIRST_VALUE.of(own.op()))));
            outranked = keepFirst(
                    ranking.latestFirst(when(own.isDeleted(), number(0)).otherwise(number(1))));
        } else {
            outranked = keepLatest();
        }
        if (truncates && tombstones == Tombstones.AS_LOGGED) {
            rows.where(not(tests.isTruncate()));
        }
        // The check is in the filter too, or a read that leaves out the flag would never evaluate it.
        Sql deleted = tests.deletedOrFail(outranked);
        if (tombstones != Tombstones.HIDDEN) {
            rows.where(deleted.op("<>", -1));
            return BOOLEAN.of(deleted.eq(1));
        }
        if (values.plan().outputs().stream()
                .anyMatch(output -> output.cast().isPresent() || output.sql().isPresent())) {
            // This is cheap and cannot fail, so it runs before a reader's filter, which could fail on a delete's
            // values.
            rows.where(not(tests.isDeleted().orFalse()));
        }
        rows.where(deleted.eq(0));
        return FALSE;
    }
}
