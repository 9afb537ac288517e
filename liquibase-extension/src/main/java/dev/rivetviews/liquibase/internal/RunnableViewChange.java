package dev.rivetviews.liquibase.internal;

import dev.rivetviews.internal.problem.InvalidInputException;
import liquibase.changelog.ChangeSet;
import liquibase.database.Database;
import liquibase.exception.RollbackImpossibleException;
import liquibase.exception.SetupException;
import liquibase.exception.UnexpectedLiquibaseException;
import liquibase.statement.SqlStatement;

/** Gives a change its statements, which depend on the other changes of its view. */
public abstract class RunnableViewChange extends DedupViewChange {
    RunnableViewChange(String tag) {
        super(tag);
    }

    @Override
    public void finishInitialization() throws SetupException {
        super.finishInitialization();
        ChangeSet changeSet = getChangeSet();
        if (changeSet != null && changeSet.getChangeLog() != null) {
            ChangeSetHistory.row(changeSet)
                    .flatMap(row -> OldRow.of(row, changeSet))
                    .filter(OldRow::holds)
                    .ifPresent(OldRow::accept);
        }
    }

    @Override
    public SqlStatement[] generateStatements(Database database) {
        try {
            return Deployment.forward(this, on(database), database);
        } catch (InvalidInputException e) {
            throw new UnexpectedLiquibaseException(located(e));
        }
    }

    @Override
    public SqlStatement[] generateRollbackStatements(Database database) throws RollbackImpossibleException {
        try {
            return new Rollback(this, database).statements();
        } catch (InvalidInputException e) {
            throw new RollbackImpossibleException(located(e));
        }
    }
}
