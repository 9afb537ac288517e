package dev.rivetviews.flyway;

import dev.rivetviews.internal.host.Session;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.logging.LogFactory;

/** Marks the history rows of 0.1 and 0.2 with their definitions' checksums, so that an edit fails validation again. */
record HistoryAdoption(Connection connection, Session session, String table) {
    /** A deploy that may not update the history still succeeds, as it did before the upgrade. */
    void adopt(AppliedHistory history, List<ViewMigration> migrations) {
        try {
            for (ViewMigration migration : migrations) {
                SchemaHistoryRow row = history.rowOf(migration.name()).orElse(null);
                if (row != null && row.isUnmarked() && migration.checksumMatches(row.checksum())) {
                    mark(row, migration.definitionChecksum());
                }
            }
        } catch (SQLException e) {
            LogFactory.getLog(HistoryAdoption.class)
                    .warn("The rows that an earlier release wrote to " + table + " could not be adopted, so an edit of"
                            + " their migrations goes unseen. Let this user update that table. " + e.getMessage());
        }
    }

    private void mark(SchemaHistoryRow row, int checksum) throws SQLException {
        try {
            update("UPDATE " + table + " SET ", "script", SchemaHistoryRow.withAdoption(row.script(), checksum), row);
        } catch (SQLException e) {
            try {
                // On ClickHouse, script is the table's key and cannot change, and an update is written this way.
                String user = SchemaHistoryRow.withAdoption(row.installedBy(), checksum);
                update("ALTER TABLE " + table + " UPDATE ", "installed_by", user, row);
            } catch (SQLException anotherWarehouse) {
                throw e;
            }
        }
    }

    private void update(String start, String column, String value, SchemaHistoryRow row) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(start + session.column(column) + " = ? WHERE "
                + session.column("installed_rank") + " = " + row.rank())) {
            statement.setString(1, value);
            statement.execute();
        } finally {
            // After a failure, this ends a transaction that could run nothing more.
            if (!connection.getAutoCommit()) {
                connection.commit();
            }
        }
    }
}
