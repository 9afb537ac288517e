package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.backend.Deletion;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Index;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.LiveLog;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.script.Script;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Finds why a log must not be pruned, in the project and the catalog. It reads no row of the log. */
final class Obstacles {
    private final ProjectViews project;
    private final LiveDatabase database;
    private final QualifiedName log;
    private final Readers readers;
    private final Consumer<String> warn;
    private final Set<String> found = new LinkedHashSet<>();
    private final Set<StoredName> visited = new HashSet<>();

    private Obstacles(ProjectViews project, QualifiedName log, Readers readers, Consumer<String> warn) {
        this.project = project;
        this.database = project.database();
        this.log = log;
        this.readers = readers;
        this.warn = warn;
    }

    /** Each is one or more sentences, with the remedy. */
    static List<String> find(
            ProjectViews project, QualifiedName log, Deletion deletion, Readers readers, Consumer<String> warn)
            throws SQLException {
        Obstacles obstacles = new Obstacles(project, log, readers, warn);
        obstacles.found.addAll(project.differences(log));
        if (obstacles.found.isEmpty()) {
            obstacles.checkViews();
            obstacles.checkTable(deletion);
        }
        return List.copyOf(obstacles.found);
    }

    private void checkViews() throws SQLException {
        for (Script view : project.over(log)) {
            ViewPlan plan = view.plan().orElseThrow();
            if (plan.history()) {
                found.add(view.view()
                        + " is a history, which shows every change. Drop it, or name only the views of other logs.");
            }
            found.addAll(LiveLog.find(database, plan).orElseThrow().sessionDependentRanks());
        }
    }

    private void checkTable(Deletion deletion) throws SQLException {
        Relation table = database.relation(log).orElseThrow();
        if (table.view()) {
            found.add(
                    "it is a view, so its rows are another table's, and may be needed there. Name only the views of other logs.");
            return;
        }
        deletion.obstacle(database.queries(), table.name()).ifPresent(obstacle -> found.add("it " + obstacle));
        checkReaders(table.name(), true);
    }

    /** A view without a stamp may be a staging view, and so the log of one that has a stamp. */
    private void checkReaders(StoredName table, boolean isLog) throws SQLException {
        for (Readers.Reader reader : readers.of(table)) {
            String view = reader.name().inSchema();
            Optional<Script> known = project.known(reader.name());
            if (reader.stamp().isEmpty()) {
                // What stores a view's result has no stamp of its own.
                if (!reader.name().name().toLowerCase(Locale.ROOT).startsWith(Index.NAME_PREFIX)
                        && visited.add(reader.name())) {
                    warn.accept(view + " seems to read " + log
                            + ", and is not a view of Rivet Views. Pruning may change its rows.");
                    checkReaders(reader.name(), false);
                }
            } else if (known.isEmpty()) {
                found.add(
                        view
                                + " has a Rivet Views stamp and seems to read it, but no migration here names that view. Add it to this project, or drop it.");
            } else if (!isLog && project.reads(known.get(), table.exact())) {
                found.add(view + " reads it through " + table.inSchema()
                        + ", so the rows that it needs cannot be told. Name only the views of other logs.");
            } else {
                found.addAll(project.drift(known.get()));
            }
        }
    }
}
