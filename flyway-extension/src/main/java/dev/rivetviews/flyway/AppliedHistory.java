package dev.rivetviews.flyway;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.flywaydb.core.api.MigrationVersion;

/** Which view migrations Flyway's history table records. Flyway tells that to no resolver, callback or migration. */
final class AppliedHistory {
    /** The latest row, by version or, for a repeatable migration, by description. */
    private final Map<Object, SchemaHistoryRow> rows = new HashMap<>();

    private MigrationVersion baseline = MigrationVersion.EMPTY;

    static AppliedHistory read(Connection connection, String table) throws SQLException {
        List<SchemaHistoryRow> all = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT * FROM " + table)) {
            while (result.next()) {
                // On BigQuery, Flyway's lock is a row with a negative rank and no real version.
                if (result.getBoolean("success") && result.getInt("installed_rank") >= 0) {
                    all.add(SchemaHistoryRow.of(result));
                }
            }
        }
        all.sort(Comparator.comparingInt(SchemaHistoryRow::rank));
        AppliedHistory history = new AppliedHistory();
        all.forEach(history::add);
        return history;
    }

    /** The history that a baseline at this version begins. */
    static AppliedHistory startingAt(MigrationVersion baseline) {
        AppliedHistory history = new AppliedHistory();
        history.baseline = baseline;
        return history;
    }

    private void add(SchemaHistoryRow row) {
        MigrationVersion version = row.name().version();
        if (row.type().equals(ViewMigration.TYPE.name())) {
            rows.merge(key(row.name()), row, SchemaHistoryRow::followedBy);
        } else if (row.type().equals("DELETE")) {
            rows.remove(key(row.name()));
        } else if (row.type().endsWith("BASELINE") && version != null) {
            baseline = version;
        }
    }

    Optional<SchemaHistoryRow> rowOf(MigrationName name) {
        return Optional.ofNullable(rows.get(key(name)));
    }

    /** A baseline claims that the database holds the result of all versions up to it. */
    boolean covers(ViewMigration migration) {
        MigrationVersion version = migration.getVersion();
        return rowOf(migration.name()).isPresent() || (version != null && version.compareTo(baseline) <= 0);
    }

    /** Whether a repeatable migration has changed since it last ran. */
    boolean awaitsRerun(ViewMigration migration) {
        return migration.getVersion() == null
                && rowOf(migration.name())
                        .filter(row -> !migration.checksumMatches(row.checksum()))
                        .isPresent();
    }

    boolean isPending(ViewMigration migration) {
        return !covers(migration) || awaitsRerun(migration);
    }

    /** Whether a newer release has migrated views, as when an old instance restarts during a rolling deploy. */
    boolean isAheadOf(List<ViewMigration> known) {
        MigrationVersion latest = known.stream()
                .map(ViewMigration::getVersion)
                .filter(Objects::nonNull)
                .max(MigrationVersion::compareTo)
                .orElse(MigrationVersion.EMPTY);
        return rows.keySet().stream()
                .anyMatch(key -> key instanceof MigrationVersion version && version.compareTo(latest) > 0);
    }

    private static Object key(MigrationName name) {
        return name.version() == null ? name.description() : name.version();
    }
}
