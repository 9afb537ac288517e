package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.BOOLEAN;
import static dev.rivetviews.internal.sql.Call.Builtin.FIRST_VALUE;
import static dev.rivetviews.internal.sql.Call.Builtin.LAG;
import static dev.rivetviews.internal.sql.Call.Builtin.LEAD;
import static dev.rivetviews.internal.sql.Call.Builtin.SAME;
import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.ordering.Operations;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.sql.Checked;
import dev.rivetviews.internal.sql.NamedStep;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The pick stage of a history view, which keeps one row of each version of a key, numbers them and gives them their times. */
final class Versions {
    private static final String OTHER = Names.HELPER_PREFIX + "versions";

    private final LogValues values;
    private final Ranking ranking;
    private final ViewPlan plan;
    private final Layers rows;
    private final Sql place;
    private final Sql deleted;
    private final Optional<Sql> time;

    /** Keeps one row of each version. */
    private Versions(DoubtChecks checks) {
        this.values = checks.values();
        this.ranking = checks.ranking();
        this.plan = values.plan();
        this.rows = values.rows();
        this.deleted = values.tests()
                .<Sql>map(tests -> rows.add("deleted", tests.deletedOrFail(FALSE)))
                .orElse(number(0));
        VersionChecks versions = new VersionChecks(checks);
        this.place = versions.place();
        this.time = plan.time().map(source -> rows.add("time", values.time()));
        rows.step("compared");
        // In one condition, so that the check sees the rows that are left out.
        rows.where(when(Doubted.guard(versions.doubts(), ranking.key()), versions.isShown()));
        List<Doubted> between = versions.betweenVersions(rows);
        rows.step("followed");
        rows.where(Doubted.guard(between, ranking.key()));
    }

    static Picked pick(DoubtChecks checks) {
        return new Versions(checks).pick();
    }

    private Picked pick() {
        boolean lastValues = plan.tombstones() == Tombstones.LAST_VALUES;
        boolean joins = lastValues && plan.readsAllColumns();
        Layers versions = joins ? rows.copy() : rows;
        values.tests().ifPresent(tests -> dropNonVersions(versions, tests));
        Map<String, Sql> numbered = numberVersions(versions, lastValues);
        if (joins) {
            numbered = joinShownRows(versions, numbered);
        } else if (lastValues) {
            copyShownValues(get(numbered, "shown"));
        }
        rows.stage("decoded");
        return new Picked(values, addedColumns(numbered));
    }

    /** The old image of an update that stays with its key is no version, nor is the truncate of a key that is not live. */
    private void dropNonVersions(Layers versions, OperationTests tests) {
        Operations operations = tests.operations();
        Window along = ranking.along(place);
        if (!operations.oldImages().isEmpty()) {
            Sql nextOp = versions.add("next_op", along.of(LEAD.of(tests.op())));
            Sql sameCommit = plan.kind()
                    .commitOfUpdate()
                    .map(values::of)
                    .map(commit -> versions.add("next_commit", along.of(LEAD.of(commit)))
                            .eq(commit))
                    .orElse(TRUE);
            versions.step("paired");
            versions.where(not(and(
                            tests.isOneOf(operations.oldImages()),
                            tests.on(nextOp).isOneOf(operations.newImages()),
                            sameCommit)
                    .orFalse()));
        }
        if (!operations.truncates().isEmpty()) {
            Sql wasDeleted = versions.add("was_deleted", along.of(LAG.of(deleted, number(1))));
            versions.step("cut");
            versions.where(or(not(tests.isTruncate()), wasDeleted.eq(0)));
        }
    }

    /** All of these windows share the default frame, so that one pass computes them. */
    private Map<String, Sql> numberVersions(Layers versions, boolean lastValues) {
        Window along = ranking.along(place);
        Map<String, Sql> numbered = new LinkedHashMap<>();
        numbered.put("version", along.number("ROW_NUMBER"));
        numbered.put("next_place", along.of(LEAD.of(place)));
        time.ifPresent(own -> {
            numbered.put("valid_from", along.of("MAX", own));
            numbered.put("next_time", along.of(LEAD.of(own)));
        });
        if (lastValues) {
            numbered.put("shown", coalesce(along.of("MAX", when(deleted.eq(0), place)), place));
        }
        numbered.replaceAll(versions::add);
        versions.step("versions");
        time.ifPresent(own -> {
            Sql from = get(numbered, "valid_from");
            versions.where(Checked.zeroOrFailure(
                            or(own.isNotNull(), from.isNull()), Checked.message("no time after ", TEXT.of(from)))
                    .eq(0));
        });
        numbered.put("ended", deleted);
        return numbered;
    }

    /** Gives each delete the values of the live version before it. */
    private void copyShownValues(Sql shown) {
        List<Output> key = plan.keyOutputs();
        Window window = Window.over(Lists.concat(ranking.key(), List.of(shown)))
                .orderBy(List.of(place))
                .soFar();
        Map<Source, Sql> copies = new LinkedHashMap<>();
        plan.outputs().stream()
                .filter(output -> !key.contains(output))
                .flatMap(output -> output.sources().stream())
                .distinct()
                .forEach(source -> copies.put(source, rows.add("last", window.of(FIRST_VALUE.of(values.of(source))))));
        copies.forEach(values::replace);
        rows.step("last_values");
    }

    /** Does the same where the columns have no list, by joining the versions to the rows. Returns their numbers there. */
    private Map<String, Sql> joinShownRows(Layers versions, Map<String, Sql> numbered) {
        List<Sql> selected = new ArrayList<>();
        numbered.forEach((name, value) -> selected.add(value.as(new Sql.Helper(name))));
        List<Sql> matches =
                new ArrayList<>(List.of(new Sql.Helper("shown").of(OTHER).eq(place)));
        for (Sql part : ranking.key()) {
            Sql.Helper name = new Sql.Helper("part_" + matches.size());
            selected.add(part.as(name));
            matches.add(SAME.of(name.of(OTHER), part));
        }
        rows.join(sql(
                "JOIN {0}\n  ON {1}", new NamedStep("numbered", versions.select(selected)).as(OTHER), and(matches)));
        Map<String, Sql> taken = new LinkedHashMap<>();
        numbered.keySet().forEach(name -> taken.put(name, rows.add(name, new Sql.Helper(name).of(OTHER))));
        rows.step("last_values");
        return taken;
    }

    /** The check on the operation is in the filter too, or a read that leaves out the flag would never evaluate it. */
    private Map<String, Sql> addedColumns(Map<String, Sql> numbered) {
        boolean hidden = plan.tombstones() == Tombstones.HIDDEN;
        Sql ended = get(numbered, "ended");
        values.tests().ifPresent(tests -> rows.where(hidden ? ended.eq(0) : ended.op("<>", -1)));
        Map<String, Sql> added = new HashMap<>();
        added.put(Names.DELETE_FLAG, values.tests().isEmpty() || hidden ? FALSE : BOOLEAN.of(ended.eq(1)));
        added.put(Names.VERSION, get(numbered, "version"));
        added.put(Names.IS_CURRENT, BOOLEAN.of(get(numbered, "next_place").isNull()));
        if (time.isPresent()) {
            Sql from = get(numbered, "valid_from");
            Sql next = get(numbered, "next_time");
            added.put(Names.VALID_FROM, from);
            added.put(Names.VALID_TO, when(next.op("<", from), from).otherwise(next));
        }
        return added;
    }

    private static Sql get(Map<String, Sql> numbered, String name) {
        return Objects.requireNonNull(numbered.get(name), name);
    }
}
