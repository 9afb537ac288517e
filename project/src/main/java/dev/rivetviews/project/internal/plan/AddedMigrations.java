package dev.rivetviews.project.internal.plan;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.dialect.ViewId;
import dev.rivetviews.project.internal.change.CheckedChange;
import dev.rivetviews.project.internal.change.Problems;
import dev.rivetviews.project.internal.change.Target;
import dev.rivetviews.project.internal.history.History;
import dev.rivetviews.project.internal.history.Lock;
import dev.rivetviews.project.internal.history.NewMigration;
import dev.rivetviews.project.internal.history.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The generated migrations that another branch's lock lacks, each compared with the view as it stood before. */
final class AddedMigrations {
    private record Added(Optional<Deployed.Latest> before, Deployed.Latest after, NewMigration migration) {}

    private AddedMigrations() {}

    /** @param adoptions how each view's last migration differs from a stranger's view that it will replace */
    static List<PlannedChange> since(
            Lock base, History history, Target target, Warehouse warehouse, Map<ViewId, List<Difference>> adoptions) {
        Map<Step, NewMigration> migrations = history.addedTo(base);
        List<Added> added = new ArrayList<>();
        Deployed deployed = new Deployed(
                history,
                target,
                new Problems(),
                (before, after) -> Optional.ofNullable(migrations.get(after.step()))
                        .ifPresent(migration -> added.add(new Added(before, after, migration))));
        Function<CheckedChange, String> label = CheckedChange.labels(Stream.concat(
                deployed.views().stream().map(Deployed.Latest::change),
                added.stream().map(AddedMigrations::subject)));
        List<PlannedChange> changes = new ArrayList<>();
        for (Added one : added) {
            CheckedChange view = one.after().change();
            List<Difference> differences = new ArrayList<>(differences(one, history, target, warehouse));
            if (deployed.view(view.view()).filter(one.after()::equals).isPresent()) {
                differences.addAll(adoptions.getOrDefault(view.view(), List.of()));
            }
            changes.add(new PlannedChange(
                    label.apply(subject(one)),
                    view.isDrop()
                            ? PlannedChange.Action.DROP
                            : one.before().isPresent() ? PlannedChange.Action.REPLACE : PlannedChange.Action.CREATE,
                    differences,
                    one.migration(),
                    () -> one.before().map(last -> target.ddl(last.change())).orElse(""),
                    () -> target.ddl(view)));
        }
        return changes;
    }

    /** A drop is called by the name of the view that it drops. */
    private static CheckedChange subject(Added added) {
        return (added.after().change().isDrop() ? added.before().orElse(added.after()) : added.after()).change();
    }

    private static List<Difference> differences(Added added, History history, Target target, Warehouse warehouse) {
        CheckedChange view = added.after().change();
        if (view.isDrop()) {
            return List.of(Differences.dropped(subject(added)));
        }
        if (added.before().isEmpty()) {
            return List.of(Differences.added(view));
        }
        Deployed.Latest last = added.before().get();
        Step step = added.after().step();
        Continuity.Desired wanted = new Continuity.Desired(view, step.pinned(), view.written());
        if (!target.deployAlike(last.change(), view)) {
            return Differences.between(target, warehouse, last, wanted);
        }
        List<Difference> recorded = Differences.inRecord(target, last, wanted, step.sourceKey());
        return recorded.isEmpty()
                ? List.of(Corrections.of(last, history, target)
                        .orElse(Difference.safe(
                                "revision", "the same view is issued again", "The rows stay the same.")))
                : recorded;
    }
}
