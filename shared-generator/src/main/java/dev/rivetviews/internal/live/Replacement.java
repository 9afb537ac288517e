package dev.rivetviews.internal.live;

import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.internal.catalog.Catalog;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.ddl.Stamp;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.script.Script;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The part of the preflight that looks at the view which a script replaces or drops. */
final class Replacement {
    private static final String FOREIGN =
            ", which has no Rivet Views stamp: something else created it, or changed its comment.";

    private Replacement() {}

    /** Throws {@link InvalidInputException} if the view must stay as it is. */
    static void check(LiveDatabase database, Relation existing, Script script, Consumer<String> warn)
            throws SQLException {
        Optional<Stamp> stamp = Stamp.find(existing.comment());
        ViewDefinition definition = script.definition().orElse(null);
        if (definition == null) {
            if (stamp.isEmpty()) {
                warn.accept("Dropping " + existing.name() + FOREIGN);
            }
            return;
        }
        ViewPlan plan = script.plan().orElseThrow();
        List<String> columns =
                ViewShape.plannedNames(database, plan, plan.pinned() ? Optional.empty() : LiveLog.find(database, plan));
        if (stamp.isEmpty()) {
            warn.accept("Replacing " + existing.name() + FOREIGN + exposure(database, existing, plan, columns));
        }
        boolean securedByHand = existing.secure() && stamp.filter(Stamp::secure).isEmpty();
        Catalog.Successor successor = new Catalog.Successor(columns, securedByHand && !definition.secure());
        Optional<String> obstacle = database.catalog().obstacleToReplacing(existing, successor, warn);
        if (obstacle.isPresent()) {
            throw new InvalidInputException(obstacle.get());
        }
    }

    /** What readers will see that the foreign view kept from them, if anything. */
    private static String exposure(LiveDatabase database, Relation existing, ViewPlan plan, List<String> columns)
            throws SQLException {
        ViewShape before = ViewShape.untyped("", ViewShape.recordedNames(database, existing));
        if (before.columns().isEmpty()) {
            return " Its columns cannot be read, so the new view may expose more.";
        }
        List<String> gained = ColumnChanges.between(database, before, ViewShape.untyped("", columns))
                .gained();
        String more = gained.isEmpty()
                ? ""
                : " The new view exposes more columns: " + String.join(", ", gained)
                        + ". To hide them, use columns, excludeColumns or deleteFlag.";
        if (!Adoption.showsDeletedRows(plan)) {
            return more;
        }
        // A deploy reads no rows, so it cannot tell whether a view with the flag also filters on it.
        return more + " The new view exposes deleted rows, "
                + (before.flag(database).isEmpty()
                        ? "for which the old one has no flag"
                        : "which the old one may have filtered out")
                + ". To hide them, set tombstones: hidden.";
    }
}
