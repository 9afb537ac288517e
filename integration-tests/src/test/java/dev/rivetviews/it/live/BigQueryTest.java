package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The logs that BigQuery lets a view read only in some ways. */
@Extended
class BigQueryTest {
    private static final String KEYS = "primaryKey: [id], mode: events, orderBy: [id], columns: [id]";

    @AutoClose
    private final Scratch db = TestEngine.BIGQUERY.open();

    @Test
    void aLogThatRequiresAPartitionFilterNeedsAStartInThatColumn() throws SQLException {
        db.execute(
                "CREATE TABLE t__changes (id INT64, loaded DATE) PARTITION BY loaded OPTIONS (require_partition_filter = true)");
        db.insert("t__changes", row(1, "2026-03-01"));
        Views.deploy(db, KEYS);
        assertThatThrownBy(() -> db.read("t_current")).cause().hasMessageContaining("partition elimination");

        assertRefused(KEYS, "requires a partition filter");
        assertRefused(KEYS + ", sinceColumn: id, sinceValue: 0", "requires a partition filter");
        assertDeploys(KEYS + ", sinceColumn: loaded, sinceValue: '2000-01-01'");
    }

    @Test
    void aSnapshotCanBeReadButNotStored() throws SQLException {
        db.execute("CREATE TABLE live (id INT64, loaded DATE) PARTITION BY loaded");
        db.insert("live", row(1, "2026-03-01"));
        db.execute("CREATE SNAPSHOT TABLE t__changes CLONE live");

        assertRefused(KEYS + ", stored: true, maxLag: 1h", "whose type is SNAPSHOT");
        assertDeploys(KEYS);
        assertDeploys(KEYS + ", changesTableName: live, stored: true, maxLag: 1h");
    }

    private void assertRefused(String keys, String reason) {
        Views.assertRefused(db, keys, reason);
        PrintedRefusalTest.assertStops(db, keys, reason);
    }

    private void assertDeploys(String keys) throws SQLException {
        Views.preflight(db, keys);
        db.execute(Views.script(db, keys).printed());
        assertThat(db.read("t_current")).containsExactly(row(false, 1));
    }
}
