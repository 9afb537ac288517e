package dev.rivetviews.flyway;

import dev.rivetviews.internal.host.Deployable;
import dev.rivetviews.internal.host.Session;
import dev.rivetviews.internal.host.Stamps;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Compares what Flyway's history claims of the views with their stamps. */
record Claims(Session session, KnownMigrations known, AppliedHistory history) {
    /** The migrations that the history says have run, in order. */
    List<Session.Applied> applied() {
        return labelled(known.inRunOrder().stream().filter(history::covers).toList());
    }

    /** The repeatable migrations that have changed, so that the form in which they last ran is not known. */
    List<Deployable> edited() {
        return known.inRunOrder().stream()
                .filter(history::awaitsRerun)
                .map(ViewMigration::change)
                .toList();
    }

    /** Returns what must fail a deploy. SQL is generated only if this deploy has run a view migration. */
    List<String> unmet(Consumer<String> warn) throws SQLException {
        Stamps stamps = session.stamps(applied(), edited());
        Set<String> problems = new LinkedHashSet<>(stamps.contradictions());
        problems.addAll(unmetByBaseline());
        for (ViewMigration migration : known.inRunOrder()) {
            // The stamp of 0.1 or 0.2 names no definition, but the adopted row does.
            Integer adopted = history.rowOf(migration.name())
                    .map(SchemaHistoryRow::adopted)
                    .orElse(null);
            if (adopted != null
                    && adopted != migration.definitionChecksum()
                    && !history.awaitsRerun(migration)
                    && known.laterThan(migration, session).noneMatch(history::covers)) {
                problems.add(migration.change().view() + ": " + migration.label() + " was edited after it ran. Restore"
                        + " it, or add a new migration with the definition that you want.");
            }
        }
        stamps.warnings().stream().filter(text -> !problems.contains(text)).forEach(warn);
        if (known.hasRunAny()) {
            stamps.outdated().forEach(warn);
        }
        return List.copyOf(problems);
    }

    /** The views whose last migration is below the baseline, and that are not what it defines. */
    List<String> unmetByBaseline() throws SQLException {
        List<ViewMigration> skipped = known.inRunOrder().stream()
                .filter(migration -> history.covers(migration)
                        && history.rowOf(migration.name()).isEmpty()
                        && known.laterThan(migration, session).findAny().isEmpty())
                .toList();
        Stamps stamps = session.stamps(labelled(skipped), List.of());
        List<String> problems = new ArrayList<>(stamps.contradictions());
        problems.addAll(stamps.unstamped());
        return problems;
    }

    private static List<Session.Applied> labelled(List<ViewMigration> migrations) {
        return migrations.stream()
                .map(migration -> new Session.Applied(migration.label(), migration.change()))
                .toList();
    }
}
