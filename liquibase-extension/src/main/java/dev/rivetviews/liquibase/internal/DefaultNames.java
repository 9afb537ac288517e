package dev.rivetviews.liquibase.internal;

import dev.rivetviews.internal.definition.Name;
import java.util.HashMap;
import java.util.Map;
import liquibase.changelog.ChangeSet;
import liquibase.changelog.DatabaseChangeLog;
import liquibase.database.Database;
import liquibase.database.ObjectQuotingStrategy;
import liquibase.structure.DatabaseObject;
import org.jspecify.annotations.Nullable;

/** Spells a database's default schema and catalog, once a changelog: on H2 each answer of Liquibase costs a query. */
final class DefaultNames {
    private record Question(String name, Class<? extends DatabaseObject> type, ObjectQuotingStrategy quoting) {}

    private final Database database;
    private final Map<Question, String> escaped = new HashMap<>();

    private DefaultNames(Database database) {
        this.database = database;
    }

    static DefaultNames of(Database database, @Nullable ChangeSet changeSet) {
        DatabaseChangeLog changeLog = changeSet == null ? null : changeSet.getChangeLog();
        return changeLog == null
                ? new DefaultNames(database)
                : Memo.get(
                        changeLog.getRootChangeLog(), DefaultNames.class, database, () -> new DefaultNames(database));
    }

    /** A name is exact where Liquibase would quote it. */
    @Nullable
    String written(@Nullable String name, Class<? extends DatabaseObject> type) {
        if (name == null || name.isEmpty()) {
            return null;
        }
        String quoted = escaped.computeIfAbsent(
                new Question(name, type, database.getObjectQuotingStrategy()),
                unused -> database.escapeObjectName(name, type));
        return Name.of(quoted).quoted() ? quoted : name;
    }
}
