package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.lsn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.ViewHistory;
import dev.rivetviews.internal.live.ViewReport;
import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Host;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.audit.Audit;
import dev.rivetviews.project.internal.audit.AuditFinding;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored result on ClickHouse gives the plain view's rows, whatever is loading and however far its merges have come. */
@Extended
class ClickHouseStoredTest {
    private static final String KEYS =
            "engine: postgres, primaryKey: [tenant, id], columns: [tenant, id, v]" + StoredLog.ACCEPT;
    private static final String STORED = KEYS + ", stored: true";

    private final AtomicLong counter = new AtomicLong();
    private Scratch db;

    @BeforeEach
    void open() {
        db = TestEngine.CLICKHOUSE.open();
    }

    @AfterEach
    void close() {
        if (db != null) {
            db.close();
        }
    }

    @ParameterizedTest
    @CsvSource({"as-logged, 1", "hidden, 1", "last-values, 2"})
    void mergesLeaveOnlyWhatTheViewShows(String tombstones, long mostOfAKey) {
        StoredLog log = new StoredLog(db, KEYS + ", tombstones: " + tombstones).store();
        db.execute("SYSTEM STOP MERGES " + innerTable());
        for (int i = 0; i < 4; i++) {
            load(log);
        }
        db.execute("SYSTEM START MERGES " + innerTable());

        merge();

        assertThat(log.assertAlike("a merge")).isTrue();
        assertThat(db.rows("SELECT DISTINCT max(count()) OVER () FROM " + rows() + " GROUP BY tenant, id"))
                .containsExactly(row(mostOfAKey));
    }

    @Test
    void anUnreadableChangeLoadsAndOutlastsLaterOnes() {
        new StoredLog(db, KEYS).store();
        db.insert(StoredLog.LOG, row("update", "{", 0, "a", "1", "bad"), row("update", lsn(1), 0, "a", "2", "good"));
        db.insert(StoredLog.LOG, row("update", lsn(9), 0, "a", "1", "later"));

        merge();

        assertThatThrownBy(() -> db.rows("SELECT count() FROM t_current"))
                .cause()
                .hasMessageContaining("unreadable position {");
        assertThat(db.rows("SELECT v FROM t_current WHERE id = '2'")).containsExactly(row("good"));
    }

    @Test
    void mergesRankNullAndNanAsASortDoes() {
        db.createLog(StoredLog.LOG, "id: int", "n: Float64", "v: text");
        String keys = "primaryKey: [id], mode: events, orderBy: [n], columns: [id, v]";
        Views.deploy(db, keys + ", viewName: t_plain");
        Views.deploy(db, keys + ", stored: true");
        db.execute(
                "INSERT INTO t__changes VALUES (1, nan, 'z'), (2, NULL, 'z'), (3, -inf, 'a')",
                "INSERT INTO t__changes VALUES (1, -1, 'a'), (2, nan, 'a'), (3, NULL, 'z')");

        merge();

        assertThat(db.read(StoredLog.STORED))
                .containsExactlyInAnyOrderElementsOf(db.read(StoredLog.PLAIN))
                .containsExactlyInAnyOrder(row(false, 1, "a"), row(false, 2, "a"), row(false, 3, "a"));
    }

    /** The insert writes a row at a time, and began before there was anything to tell of them. */
    @Test
    void theFirstFillLosesNoRowOfARunningInsert() throws Exception {
        StoredLog log = new StoredLog(db, KEYS);
        CompletableFuture<Void> loading = CompletableFuture.runAsync(() -> {
            try (Connection connection = db.dataSource().getConnection();
                    Statement statement = connection.createStatement()) {
                statement.execute(
                        "INSERT INTO t__changes SELECT 'insert', NULL, sleepEachRow(0.1), 'a', toString(number), 'v' FROM numbers(20)"
                                + " SETTINGS max_block_size = 1, min_insert_block_size_rows = 1, min_insert_block_size_bytes = 1");
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        while (!loading.isDone() && db.read(StoredLog.LOG).isEmpty()) {
            Thread.sleep(10);
        }

        log.store();
        loading.get();

        assertThat(db.read(StoredLog.STORED)).hasSize(20);
    }

    /** So a deploy that fails half way leaves its readers right, too. */
    @Test
    void afterEachStatementOfADeployTheViewHasEveryRow() {
        StoredLog log = new StoredLog(db, KEYS).store();
        for (String statement : Views.script(db, STORED).statements()) {
            db.execute(statement);
            load(log);
        }
    }

    @Test
    void turningItOffOrDroppingTheViewLeavesNothing() {
        StoredLog log = new StoredLog(db, KEYS);
        for (String next : List.of(KEYS, "drop: true")) {
            load(log.store());
            assertThat(StoredLog.ownedObjects(db)).isNotEmpty();
            Views.deploy(db, next);
            assertThat(StoredLog.ownedObjects(db)).isEmpty();
        }
    }

    @Test
    void flywayTurnsItOnAndOff() throws Exception {
        StoredLog log = new StoredLog(db, KEYS);
        for (boolean stored : List.of(false, true, false)) {
            Host.FLYWAY.applyNext("stories/stored", db);
            load(log);
            assertThat(StoredLog.ownedObjects(db).isEmpty()).isEqualTo(!stored);
        }
    }

    @Test
    void verifyFindsALogThatWasSwappedAndAResultThatWasDropped() throws SQLException {
        StoredLog log = new StoredLog(db, KEYS).store();
        assertThat(Views.preflight(db, STORED)).isEmpty();
        assertThat(Views.statuses(db, STORED)).containsExactly(ViewReport.Status.CURRENT, ViewReport.Status.UNLISTED);

        db.execute("RENAME TABLE t__changes TO t_old", "CREATE TABLE t__changes AS t_old");
        assertThat(Views.statuses(db, STORED)).startsWith(ViewReport.Status.UPKEEP_LOST);

        load(log.store());
        db.execute("DROP VIEW " + rows());
        assertThat(Views.statuses(db, STORED)).startsWith(ViewReport.Status.UPKEEP_LOST);
    }

    @Test
    void anAuditFindsADeleteFromTheLogButNotAPrune() throws SQLException {
        StoredLog log = new StoredLog(db, KEYS).store();
        load(log);
        Views.deploy(db, "drop: true, viewName: t_plain");
        assertThat(Prunes.of(db, Prunes.ALL, STORED).execute()).isPositive();
        assertThat(audit()).doesNotContain("stored-differs", "stored-unreadable");

        db.execute("TRUNCATE TABLE t__changes");

        assertThat(audit()).contains("stored-differs");
    }

    @Test
    void aStrangersStoredResultStopsAPruneOfItsLogAlone() throws SQLException {
        new StoredLog(db, KEYS);
        String own = KEYS + ", viewName: t_plain";
        db.execute("CREATE TABLE other AS t__changes");
        Views.deploy(db, STORED + ", changesTableName: other");
        assertThat(Prunes.of(db, Prunes.ALL, own).countPrunable()).isZero();

        Views.deploy(db, STORED);

        assertThatThrownBy(() -> Prunes.of(db, Prunes.ALL, own))
                .hasMessageContaining("t_current has a Rivet Views stamp");
    }

    @Test
    void aColumnThatTheLogGainsStopsNoLoad() {
        new StoredLog(db, KEYS).store();
        db.execute("ALTER TABLE t__changes ADD COLUMN later String FIRST");
        db.insert(StoredLog.LOG, row("new", "insert", lsn(1), 0, "a", "1", "old"));

        assertThat(db.read(StoredLog.STORED)).containsExactly(row(false, "a", "1", "old"));
    }

    @Test
    void aKeyFilterReachesTheScan() {
        new StoredLog(db, KEYS).store();
        db.execute("INSERT INTO t__changes SELECT NULL, NULL, NULL, 'a', toString(number), 'v' FROM numbers(50000)");

        assertThat(
                        db.rows(
                                "SELECT marks FROM (EXPLAIN ESTIMATE SELECT * FROM t_current WHERE tenant = 'a' AND id = '142')"))
                .containsExactly(row(1));
    }

    @Test
    void whatItCouldNotFollowIsRefused() {
        new StoredLog(db, KEYS);
        db.execute(
                "CREATE TABLE merging AS t__changes ENGINE = ReplacingMergeTree ORDER BY (tenant, id) SETTINGS allow_nullable_key = 1",
                "CREATE VIEW viewed AS SELECT * FROM t__changes");
        Views.assertRefused(db, STORED + ", changesTableName: merging", "is a ReplacingMergeTree", "Remove stored");
        Views.assertRefused(db, STORED + ", changesTableName: viewed", "is a View", "Remove stored");
        Views.assertRefused(
                db, STORED + ", schemaName: INFORMATION_SCHEMA, changesSchemaName: " + db.schemaName(), "not Atomic");
        assertThatThrownBy(() -> Views.deploy(db, Views.CDC + ", stored: true"))
                .hasMessageContaining("cannot serve a view without columns");
    }

    private void load(StoredLog log) {
        db.execute(log.insert(StoredLog.changes(new Random(counter.get()), counter, 40)));
        assertThat(log.assertAlike("a load")).isTrue();
    }

    private void merge() {
        db.execute("OPTIMIZE TABLE " + rows() + " FINAL");
    }

    private String rows() {
        return named("rivet_views%");
    }

    private String innerTable() {
        return named(".inner%");
    }

    private String named(String pattern) {
        return "`"
                + db.rows("SELECT name FROM system.tables WHERE database = currentDatabase() AND name LIKE '" + pattern
                                + "'")
                        .get(0)
                        .get(0)
                + "`";
    }

    private List<String> audit() throws SQLException {
        LiveDatabase database = Views.database(db);
        ViewHistory view = ViewHistory.group(database, Views.migrations(STORED), Views.home(db))
                .get(0);
        return Audit.of(database, view).orElseThrow().run().stream()
                .map(AuditFinding::kind)
                .toList();
    }
}
