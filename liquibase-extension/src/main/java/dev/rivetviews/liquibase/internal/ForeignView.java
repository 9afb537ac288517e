package dev.rivetviews.liquibase.internal;

import dev.rivetviews.internal.host.Deployable;
import dev.rivetviews.internal.host.Session;
import java.sql.SQLException;
import liquibase.change.Change;
import liquibase.change.core.CreateViewChange;
import liquibase.change.core.DropViewChange;
import liquibase.changelog.ChangeSet;
import liquibase.database.Database;
import liquibase.exception.UnexpectedLiquibaseException;
import org.jspecify.annotations.Nullable;

/** A view that no change of ours made, so that no rollback can bring it back. */
final class ForeignView {
    private ForeignView() {}

    /** Asked before the change runs. Printed SQL runs later, when a pending {@code createView} has had its turn. */
    static boolean isReplacedBy(DedupViewChange change, Timeline timeline, Database database) {
        Deployable view = change.on(database);
        if (!view.creates()) {
            return false;
        }
        try {
            Session.Occupant occupant = Targets.isLive(database)
                    ? Targets.session(database, view.warehouse()).occupant(view)
                    : Session.Occupant.NONE;
            return switch (occupant) {
                case UNSTAMPED -> !timeline.followsStandIn(change);
                case STAMPED -> timeline.isFirstDefinition(change);
                case NONE -> !Targets.runsStatements(database) && followsCreateView(change, view);
            };
        } catch (SQLException e) {
            throw new UnexpectedLiquibaseException(e);
        }
    }

    /** Whether Liquibase's own {@code createView} stands before a change, with no {@code dropView} between them. */
    static boolean followsCreateView(Change change, Deployable view) {
        boolean created = false;
        for (ChangeSet changeSet :
                change.getChangeSet().getChangeLog().getRootChangeLog().getChangeSets()) {
            for (Change other : changeSet.getChanges()) {
                if (other.equals(change)) {
                    return created;
                } else if (other instanceof CreateViewChange create && isNamed(view, create.getViewName())) {
                    created = true;
                } else if (other instanceof DropViewChange drop && isNamed(view, drop.getViewName())) {
                    created = false;
                }
            }
        }
        return false;
    }

    private static boolean isNamed(Deployable view, @Nullable String name) {
        return name != null && Deployable.looseName(name).equals(view.looseName());
    }
}
