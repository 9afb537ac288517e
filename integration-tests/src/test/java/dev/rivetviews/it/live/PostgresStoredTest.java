package dev.rivetviews.it.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.ViewReport;
import dev.rivetviews.it.engine.Rows;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only PostgreSQL can do to a stored result: roles, partitions, other triggers, renames and replication. */
class PostgresStoredTest {
    private static final String KEYS = "engine: postgres, primaryKey: [tenant, id]" + StoredLog.ACCEPT;
    private static final String STORED = KEYS + ", stored: true";

    private final AtomicLong counter = new AtomicLong();
    private Scratch scratch;
    private StoredLog log;

    @BeforeEach
    void open() {
        scratch = TestEngine.POSTGRES.open();
        log = new StoredLog(scratch, KEYS);
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @Test
    void loadersAndReadersNeedNoNewRightsAndGetNone() {
        scratch.execute(
                "CREATE ROLE stored_owner; CREATE ROLE stored_loader; CREATE ROLE stored_reader",
                "GRANT CREATE ON SCHEMA public TO stored_owner; ALTER TABLE t__changes OWNER TO stored_owner",
                "GRANT INSERT ON t__changes TO stored_loader",
                "SET ROLE stored_owner");
        Views.deploy(scratch, KEYS);
        scratch.execute(
                "GRANT SELECT ON t_current TO stored_reader",
                "ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO stored_reader");
        log.store();
        scratch.execute("RESET ROLE");
        log.store();

        scratch.execute("SET ROLE stored_loader", batch(), "SET ROLE stored_reader");
        assertThat(scratch.read(StoredLog.STORED)).isNotEmpty();
        assertThat(scratch.rows("""
                SELECT relname FROM pg_class WHERE relname LIKE 'rivet%' AND relkind <> 'i'
                  AND (has_table_privilege(oid, 'SELECT, INSERT, UPDATE, DELETE') OR relowner <> 'stored_owner'::regrole)
                UNION ALL SELECT proname FROM pg_proc WHERE proname LIKE 'rivet%'
                  AND (has_function_privilege(oid, 'EXECUTE') AND proname NOT LIKE '%fault' OR proowner <> 'stored_owner'::regrole)""")).isEmpty();
        scratch.execute("RESET ROLE");
        assertThat(log.assertAlike("a load")).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CREATE TABLE l (LIKE t__changes) PARTITION BY HASH (id)                      | has partitions
            CREATE TABLE l () INHERITS (t__changes)                                      | or is one
            CREATE VIEW l AS TABLE t__changes                                            | not an ordinary table
            CREATE UNLOGGED TABLE l (LIKE t__changes)                                    | is unlogged
            """)
    void thePreflightAndPrintedSqlRefuseALogThatCannotBeFollowed(String create, String reason) {
        scratch.execute(create);
        Views.assertRefused(scratch, STORED + ", changesTableName: l", reason, "Remove stored");
        assertThatThrownBy(() -> Views.deploy(scratch, STORED + ", changesTableName: l"))
                .cause()
                .hasMessageContaining(reason);
    }

    @Test
    void aStoredLogCannotBecomeAPartition() {
        log.store();
        scratch.execute("CREATE TABLE whole (LIKE t__changes) PARTITION BY LIST (id)");
        assertThatThrownBy(() -> scratch.execute("ALTER TABLE whole ATTACH PARTITION t__changes DEFAULT"))
                .hasMessageContaining("from becoming a partition");
    }

    @Test
    void logicalReplicationFailsReadsAndIsRefused() throws Exception {
        log.store();
        try (Scratch source = TestEngine.POSTGRES.open()) {
            new StoredLog(source, KEYS).store();
            source.execute(
                    "CREATE PUBLICATION changes FOR TABLE t__changes",
                    "SELECT pg_create_logical_replication_slot('stored_slot', 'pgoutput')",
                    batch());
            Object port = scratch.rows("SELECT current_setting('port')").get(0).get(0);
            scratch.execute("CREATE SUBSCRIPTION changes CONNECTION 'host=127.0.0.1 port=" + port
                    + " user=postgres dbname=" + source.catalogName()
                    + "' PUBLICATION changes WITH (create_slot = false, slot_name = stored_slot, copy_data = false)");
            try {
                for (int wait = 0; wait < 600 && scratch.read(StoredLog.LOG).isEmpty(); wait++) {
                    Thread.sleep(50);
                }
                log.assertUpkeepLost();
                Views.assertRefused(scratch, STORED, "logical replication");
            } finally {
                scratch.execute("DROP SUBSCRIPTION changes");
            }
        }
    }

    @Test
    void aDeployAboveReadCommittedIsRefused() {
        scratch.execute("SET default_transaction_isolation = 'repeatable read'");
        assertThatThrownBy(log::store).cause().hasMessageContaining("at READ COMMITTED");
    }

    @Test
    void itFollowsUpsertsAndAnotherTriggerThatEditsNewRows() {
        log.store();
        scratch.execute(batch(), "CREATE UNIQUE INDEX ON t__changes (__seq)");
        counter.set(15);
        scratch.execute(batch() + " ON CONFLICT (__seq) DO UPDATE SET id = excluded.id, __pos = excluded.__pos");
        assertThat(log.assertAlike("an upsert")).isTrue();

        scratch.execute("""
                CREATE FUNCTION discard() RETURNS trigger LANGUAGE plpgsql AS
                  $$ BEGIN DELETE FROM t__changes WHERE __seq = NEW.__seq AND __seq % 2 = 0; RETURN NULL; END $$;
                CREATE TRIGGER discard AFTER INSERT ON t__changes FOR EACH ROW EXECUTE FUNCTION discard()""", batch());
        assertThat(log.assertAlike("another trigger")).isTrue();
    }

    @Test
    void aRenamedLogIsFollowedAndARenamedColumnFailsReadsButNoLoad() throws SQLException {
        log.store();
        scratch.execute(
                batch(),
                "ALTER TABLE t__changes RENAME TO moved",
                batch().replace("t__changes", "moved"),
                "DELETE FROM moved WHERE __seq % 2 = 0");
        assertThat(log.assertAlike("a rename")).isTrue();

        scratch.execute(
                "ALTER TABLE moved RENAME TO t__changes",
                "ALTER TABLE t__changes RENAME v TO w",
                batch(),
                "ALTER TABLE t__changes RENAME w TO v");
        log.assertUpkeepLost();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER TABLE t__changes RENAME v TO old; ALTER TABLE t__changes ADD v text; UPDATE t__changes SET v = 'new'",
                "CREATE TABLE child () INHERITS (t__changes); INSERT INTO child (id) VALUES ('9'); UPDATE t__changes SET v = 'new'; DROP TABLE child"
            })
    void aColumnOrARowThatThePlainViewWouldNotShowFailsReads(String change) throws SQLException {
        log.store();
        scratch.execute(batch(), change);
        log.assertUpkeepLost();
    }

    @Test
    void aTypeOfAnExtensionKeysAndRanksAsInThePlainView() {
        scratch.execute("CREATE EXTENSION citext", "CREATE TABLE l (id citext, \"x AS y\" citext, n int)");
        String keys =
                "changesTableName: l, mode: events, primaryKey: [id], orderBy: ['\"x AS y\"'], tieBreakers: [n], columns: [id, n]";
        Views.deploy(scratch, keys + ", stored: true");
        Views.deploy(scratch, keys + ", viewName: plain");
        String both = "SELECT n FROM t_current UNION ALL SELECT n FROM plain";
        // The two spellings are one key, and text ranks bytewise.
        scratch.execute("INSERT INTO l VALUES ('k', 'a', 1)", "INSERT INTO l VALUES ('K', 'A', 2)");
        assertThat(scratch.rows(both)).containsExactly(Rows.row(1), Rows.row(1));
        scratch.execute("DELETE FROM l WHERE n = 1");
        assertThat(scratch.rows(both)).containsExactly(Rows.row(2), Rows.row(2));
    }

    @Test
    void aViewThatDependsOnItSurvivesEveryChange() {
        Views.deploy(scratch, KEYS);
        scratch.execute("CREATE VIEW report AS SELECT v FROM t_current", batch());
        List<List<Object>> rows = scratch.read("report");
        for (String keys : List.of(STORED, STORED + ", revision: 1", KEYS)) {
            Views.deploy(scratch, keys);
            assertThat(scratch.read("report")).isNotEmpty().containsExactlyInAnyOrderElementsOf(rows);
        }
    }

    @Test
    void tablesRestoredWithoutTheirRowsFailReadsButNoLoad() throws SQLException {
        log.store();
        scratch.execute(
                "TRUNCATE "
                        + scratch.rows(
                                        "SELECT string_agg(tablename, ', ') FROM pg_tables WHERE tablename LIKE 'rivet%'")
                                .get(0)
                                .get(0),
                batch());
        log.assertUpkeepLost();
        log.store();
        assertThat(log.assertAlike("a rebuild")).isTrue();
    }

    @Test
    void aPublicationOfAllTablesStopsNoFillOverABadRow() {
        scratch.execute("CREATE PUBLICATION everything FOR ALL TABLES", batch());
        scratch.insert(StoredLog.LOG, Rows.row("update", "junk", 0, "a", "1", "bad"));
        log.store();
        scratch.execute(
                batch(), "ALTER TABLE t__changes REPLICA IDENTITY FULL", "DELETE FROM t__changes WHERE v = 'bad'");
        assertThat(log.assertAlike("a repair")).isTrue();
    }

    @Test
    void verifyNoticesANewOwnerWhoCannotReadTheResult() throws SQLException {
        log.store();
        scratch.execute(
                "CREATE ROLE stored_heir",
                "GRANT ALL ON t__changes TO stored_heir",
                "ALTER VIEW t_current OWNER TO stored_heir");
        assertThat(Views.statuses(scratch, STORED)).contains(ViewReport.Status.UPKEEP_LOST);
        log.store();
        scratch.execute(batch());
        assertThat(log.assertAlike("a rebuild")).isTrue();
        assertThat(Views.statuses(scratch, STORED))
                .contains(ViewReport.Status.CURRENT)
                .doesNotContain(ViewReport.Status.UPKEEP_LOST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int[] | '{}'
            pair  | '(,)'
            """)
    void anEmptyRankBeatsNullAsInThePlainView(String type, String empty) {
        scratch.execute("CREATE TYPE pair AS (a int, b int)", "CREATE TABLE l (id int, r " + type + ", n int)");
        Views.deploy(
                scratch,
                "changesTableName: l, mode: events, primaryKey: [id], orderBy: [r], tieBreakers: [n], columns: [id, n], stored: true");
        scratch.execute(
                "INSERT INTO l VALUES (1, NULL, 2), (2, '" + empty + "', 1)",
                "INSERT INTO l VALUES (1, '" + empty + "', 1), (2, NULL, 2)");
        assertThat(scratch.rows("SELECT n FROM t_current")).containsExactly(Rows.row(1), Rows.row(1));
    }

    private String batch() {
        return log.insert(StoredLog.changes(new Random(counter.get()), counter, 30));
    }
}
