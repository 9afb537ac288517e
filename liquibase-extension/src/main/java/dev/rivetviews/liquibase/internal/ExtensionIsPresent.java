package dev.rivetviews.liquibase.internal;

import liquibase.database.Database;
import liquibase.precondition.CustomPrecondition;

/**
 * A precondition that holds if Liquibase can load it. Without this jar, the parse mode {@code LAX} drops our changes and
 * records their changesets, but still fails on a missing class. Generated changelogs hold this name, so it cannot change.
 */
public final class ExtensionIsPresent implements CustomPrecondition {
    @Override
    public void check(Database database) {
        // Being loaded is the whole check.
    }
}
