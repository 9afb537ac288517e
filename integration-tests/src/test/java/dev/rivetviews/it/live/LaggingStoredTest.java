package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.live.ViewReport;
import dev.rivetviews.internal.script.Ddl;
import dev.rivetviews.internal.warehouse.Backends;
import dev.rivetviews.it.engine.Host;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Snowflake's and BigQuery's stored results on their stand-ins, which run the queries but know no lag. */
class LaggingStoredTest {
    private static final String KEYS =
            "engine: postgres, primaryKey: [tenant, id], columns: [tenant, id, v]" + StoredLog.ACCEPT;
    private static final String STORED = ", stored: true, maxLag: 90m";

    @ParameterizedTest
    @CsvSource({"SNOWFLAKE, as-logged", "SNOWFLAKE, last-values", "BIGQUERY, hidden", "BIGQUERY, last-values"})
    void theViewGivesThePlainRowsAndFailuresAndLeavesNothing(TestEngine engine, String tombstones) throws SQLException {
        String keys = KEYS + ", tombstones: " + tombstones;
        try (Scratch scratch = engine.open()) {
            StoredLog log = new StoredLog(scratch, keys);
            scratch.insertAll(StoredLog.LOG, StoredLog.changes(new Random(1), new AtomicLong(), 80));
            Views.preflight(scratch, keys + STORED);
            Views.deploy(scratch, keys + STORED);
            assertThat(log.assertAlike("the deploy")).isTrue();
            assertThat(Views.statuses(scratch, keys + STORED)).contains(ViewReport.Status.CURRENT);

            scratch.insert(StoredLog.LOG, row("update", "{\"lsn\":\"x\"}", 0, "a", "1", "bad"));
            assertThat(log.assertAlike("a bad row")).isFalse();

            String table = table(scratch);
            if (engine == TestEngine.SNOWFLAKE) {
                assertThat(scratch.read(table)).as("what a refresh computes").isNotEmpty();
                scratch.execute("REVOKE MONITOR ON DYNAMIC TABLE " + scratch.table(table) + " FROM ROLE tester");
                assertThat(Views.verify(scratch, keys + STORED)).anySatisfy(report -> {
                    assertThat(report.status()).isEqualTo(ViewReport.Status.UPKEEP_LOST);
                    assertThat(report.toString()).contains("Grant it MONITOR");
                });
                scratch.execute("ALTER DYNAMIC TABLE " + scratch.table(table) + " SUSPEND");
                assertThat(Views.statuses(scratch, keys + STORED)).contains(ViewReport.Status.UPKEEP_LOST);
            }
            Views.deploy(scratch, "drop: true");
            assertThatThrownBy(() -> scratch.read(table)).cause().hasMessageFindingMatch("Not found|does not exist");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SNOWFLAKE", "BIGQUERY"})
    void aHostTurnsItOnAndOff(TestEngine engine) throws Exception {
        try (Scratch scratch = engine.open()) {
            new StoredLog(scratch, KEYS);
            Host.FLYWAY.applyNext("stories/stored", scratch);
            Host.FLYWAY.applyNext("stories/stored", scratch);
            assertThat(scratch.read(table(scratch))).isEmpty();

            Host.FLYWAY.applyNext("stories/stored", scratch);
            assertThatThrownBy(() -> scratch.read(table(scratch)))
                    .cause()
                    .hasMessageFindingMatch("Not found|does not exist");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine: postgres, primaryKey: [id]                                             | without columns
            engine: postgres, primaryKey: [k], columns: [{name: k, type: int, from: id}]   | parsed or cast
            mode: events, orderBy: [at as lsn], primaryKey: [id], columns: [id]            | parsed or cast
            """)
    void snowflakeRefusesWhatCouldStopARefresh(String keys, String reason) {
        assertThatThrownBy(() -> Ddl.of(Views.change(keys + STORED), Warehouse.SNOWFLAKE))
                .hasMessageContaining(reason);
    }

    private static String table(Scratch scratch) {
        return Storage.beside(
                        Views.script(scratch, KEYS).view(),
                        Backends.of(Views.warehouse(scratch)).dialect().names(),
                        "rows")
                .name()
                .text();
    }
}
