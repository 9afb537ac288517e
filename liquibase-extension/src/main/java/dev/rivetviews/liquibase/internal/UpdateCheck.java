package dev.rivetviews.liquibase.internal;

import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import liquibase.Contexts;
import liquibase.LabelExpression;
import liquibase.RuntimeEnvironment;
import liquibase.Scope;
import liquibase.changelog.DatabaseChangeLog;
import liquibase.changelog.FastCheckService;
import liquibase.command.AbstractCommandStep;
import liquibase.command.CommandDefinition;
import liquibase.command.CommandResultsBuilder;
import liquibase.command.CommandScope;
import liquibase.database.Database;
import liquibase.exception.LiquibaseException;
import liquibase.lockservice.LockService;
import liquibase.lockservice.LockServiceFactory;
import org.jspecify.annotations.Nullable;

/**
 * Joins every update, also one with nothing to do, and fails it if the history claims a definition that a view does not
 * have. It declares no dependencies, since those would reorder Liquibase's own steps, which provide all that it needs.
 */
public abstract class UpdateCheck extends AbstractCommandStep {
    private static final String NAME = "rivet-views";
    private static final Set<String> UPDATES = Set.of("update", "migrate", "updateCount", "updateToTag");
    private static final Set<String> PRINTS = Set.of("updateSql", "migrateSql", "updateCountSql", "updateToTagSql");

    /** Runs after validation, and before any changeset. */
    public static final class Before extends UpdateCheck {
        @Override
        public int getOrder(CommandDefinition command) {
            return is(command, UPDATES) || is(command, PRINTS) ? ORDER_DEFAULT - 1 : ORDER_NOT_APPLICABLE;
        }

        @Override
        void run(CommandScope command, DatabaseChangeLog changeLog, Database database)
                throws LiquibaseException, SQLException {
            Timeline timeline = new Timeline(changeLog, database);
            require(timeline, changeLog, database).warnings().get().forEach(warning -> Deployment.warn(NAME, warning));
            RowAdoption.run(timeline.history(), database);
            if (!timeline.history().pending().isEmpty()) {
                // Liquibase remembers for a JVM's life that a database was up to date, and would run nothing.
                Scope.getCurrentScope().getSingleton(FastCheckService.class).clearCache();
                // Tells the step after the update that there is something to check.
                command.provideDependency(Before.class, this);
            }
        }
    }

    /** A pending changeset excuses its view before the update, but may then be passed over, or run by someone else. */
    public static final class After extends UpdateCheck {
        @Override
        public int getOrder(CommandDefinition command) {
            return is(command, UPDATES) ? ORDER_DEFAULT + 1 : ORDER_NOT_APPLICABLE;
        }

        @Override
        void run(CommandScope command, DatabaseChangeLog changeLog, Database database)
                throws LiquibaseException, SQLException {
            if (command.getDependency(Before.class) != null) {
                require(reread(changeLog, database), changeLog, database);
            }
        }
    }

    abstract void run(CommandScope command, DatabaseChangeLog changeLog, Database database)
            throws LiquibaseException, SQLException;

    @Override
    public String @Nullable [][] defineCommandNames() {
        return null;
    }

    /** Works as a pass over the changelog, so that the command's contexts and labels apply. */
    @Override
    public final void run(CommandResultsBuilder results) throws Exception {
        CommandScope command = results.getCommandScope();
        Database database = (Database) command.getDependency(Database.class);
        DatabaseChangeLog changeLog = (DatabaseChangeLog) command.getDependency(DatabaseChangeLog.class);
        changeLog.setRuntimeEnvironment(
                new RuntimeEnvironment(database, (Contexts) command.getDependency(Contexts.class), (LabelExpression)
                        command.getDependency(LabelExpression.class)));
        try {
            Scope.child(
                    Map.<String, Object>of(
                            Scope.Attr.databaseChangeLog.name(), changeLog, Scope.Attr.database.name(), database),
                    () -> run(command, changeLog, database));
        } finally {
            changeLog.setRuntimeEnvironment(null);
            database.rollback();
        }
    }

    private static boolean is(CommandDefinition command, Set<String> names) {
        return names.stream().anyMatch(String.join(" ", command.getName())::equalsIgnoreCase);
    }

    private static HistoryCheck require(Timeline timeline, DatabaseChangeLog changeLog, Database database)
            throws LiquibaseException, SQLException {
        HistoryCheck check = HistoryCheck.of(timeline, database);
        LockService lock = LockServiceFactory.getInstance().getLockService(database);
        if (!check.contradictions().isEmpty() && Targets.runsStatements(database) && !lock.hasChangeLogLock()) {
            // Another update may have replaced a view, and not yet have written its row.
            lock.waitForLock();
            try {
                check = HistoryCheck.of(reread(changeLog, database), database);
            } finally {
                lock.releaseLock();
            }
        }
        if (!check.contradictions().isEmpty()) {
            throw new LiquibaseException("Views differ from the changesets that were applied:\n"
                    + String.join("\n", check.contradictions()));
        }
        return check;
    }

    private static Timeline reread(DatabaseChangeLog changeLog, Database database) {
        RowAdoption.service(database).reset();
        return new Timeline(changeLog, database);
    }
}
