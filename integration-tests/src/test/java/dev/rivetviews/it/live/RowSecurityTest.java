package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.lsn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.ViewReport.Status;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On PostgreSQL, a reader neither gets round a log's row policies nor gets a row whose delete they hide. */
class RowSecurityTest {
    private static final String KEYS = Views.CDC + ", columns: [id, tenant]";
    private static final String ACCEPT = ", accept: [row-security]";
    private static final String POLICY =
            "ALTER TABLE t__changes ENABLE ROW LEVEL SECURITY; CREATE POLICY own ON t__changes USING (tenant = 1)";
    private static final String LIVE = "SELECT id FROM t_current WHERE NOT __is_deleted ORDER BY id";
    private final Scratch db = TestEngine.POSTGRES.open();

    @BeforeEach
    void createLog() {
        db.createLog("t__changes", "__op: text", "__pos: text", "__seq: int", "id: int", "tenant: int");
        db.insert(
                "t__changes",
                row("insert", lsn(1), 0, 1, 1),
                row("insert", lsn(2), 0, 2, 2),
                row("insert", lsn(3), 0, 3, 1),
                row("delete", lsn(4), 0, 3, null));
    }

    @AfterEach
    void close() {
        db.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", ", index: true", ", stored: true", ", history: true, viewName: t_current", ", secure: true"})
    void aPolicyStopsTheDeployOrTheReadUnlessItIsAccepted(String option) throws SQLException {
        String keys = KEYS + option;
        deploy(keys);
        assertThat(asReader("SELECT DISTINCT id FROM t_current WHERE id = 2")).containsExactly(row(2));

        db.execute(POLICY);
        assertReadsFail();
        assertRefused(keys);
        assertVerifyFails(keys, true);

        deploy(keys + ACCEPT);
        assertVerifyFails(keys + ACCEPT, false);
        db.insert("t__changes", row("insert", lsn(5), 0, 4, 2));
        assertThat(asReader("SELECT id FROM t_current WHERE tenant = 2 ORDER BY id"))
                .containsExactly(row(2), row(4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        t__changes | CREATE TABLE other () INHERITS (t__changes)                                  | other
        t__changes | CREATE TABLE other (LIKE t__changes); ALTER TABLE t__changes INHERIT other   | other
        t__changes | CREATE TABLE other (LIKE t__changes) PARTITION BY LIST (id); ALTER TABLE other ATTACH PARTITION t__changes DEFAULT | other
        other      | CREATE TABLE other (LIKE t__changes) PARTITION BY LIST (id); ALTER TABLE other ATTACH PARTITION t__changes DEFAULT | t__changes
        other      | CREATE VIEW inside AS TABLE t__changes; CREATE VIEW other AS TABLE inside    | t__changes
        """)
    void soDoesOneOnATableThatSharesTheLogsRows(String log, String setUp, String secured) throws SQLException {
        String keys = KEYS + ", changesTableName: " + log;
        db.execute(setUp);
        deploy(keys);
        assertThat(asReader(LIVE)).containsExactly(row(1), row(2));
        assertThat(Views.statuses(db, keys)).containsExactly(Status.CURRENT);

        db.execute("ALTER TABLE " + secured + " ENABLE ROW LEVEL SECURITY");
        assertReadsFail();
        assertRefused(keys);
    }

    @Test
    void aSiblingsPolicyIsNoObstacle() throws SQLException {
        db.execute(
                "CREATE TABLE parent (LIKE t__changes); ALTER TABLE t__changes INHERIT parent",
                "CREATE TABLE sibling () INHERITS (parent); ALTER TABLE sibling ENABLE ROW LEVEL SECURITY");
        deploy(KEYS);
        assertThat(asReader(LIVE)).containsExactly(row(1), row(2));
    }

    @Test
    void policiesOnTheKeyApplyToEachReaderAndOthersFailTheRead() throws SQLException {
        Assumptions.assumeTrue(db.connection().getMetaData().getDatabaseMajorVersion() >= 15);
        db.execute(POLICY.replace("(tenant = 1)", "(id <> 2) WITH CHECK (tenant = 1)"));
        deploy(KEYS);
        deploy(KEYS + ", revision: 1");
        db.execute("GRANT SELECT ON t__changes TO pg_monitor");
        assertThat(asReader(LIVE)).containsExactly(row(1));
        assertThat(Views.statuses(db, KEYS + ", revision: 1")).containsExactly(Status.CURRENT);

        db.execute("ALTER VIEW t_current RESET (security_invoker)");
        assertReadsFail();
        db.execute("ALTER VIEW t_current SET (security_invoker)");

        // The first hides the delete of key 3, which has no tenant.
        for (String test : List.of("tenant = 1", "to_jsonb(t__changes) ->> 'tenant' = '1'")) {
            db.execute("ALTER POLICY own ON t__changes USING (" + test + ")");
            assertReadsFail();
            assertRefused(KEYS);
            assertRefused(KEYS + ACCEPT);
        }
    }

    @Test
    void verifyFailsUntilAViewThatBecameSecurityInvokerIsDeployedAgain() throws SQLException {
        Assumptions.assumeTrue(db.connection().getMetaData().getDatabaseMajorVersion() >= 15);
        deploy(KEYS);
        db.execute(
                POLICY.replace("tenant = 1", "id <> 2"),
                "GRANT SELECT ON t__changes TO pg_monitor",
                "ALTER VIEW t_current SET (security_invoker)");
        assertReadsFail();
        assertVerifyFails(KEYS, true);

        deploy(KEYS);
        assertThat(asReader(LIVE)).containsExactly(row(1));
        assertThat(Views.statuses(db, KEYS)).containsExactly(Status.CURRENT);
    }

    @Test
    void aKeyLookupStillUsesAnIndex() throws SQLException {
        db.execute("CREATE INDEX by_key ON t__changes (id)", "SET enable_seqscan = off");
        deploy(KEYS);
        assertThat(db.rows("EXPLAIN SELECT * FROM t_current WHERE id = 1").toString())
                .contains("by_key", "Index Cond: (id = 1)", "One-Time Filter");
    }

    private void deploy(String keys) throws SQLException {
        Views.preflight(db, keys);
        db.execute(Views.script(db, keys).printed());
        db.execute("GRANT SELECT ON t_current TO pg_monitor");
    }

    private void assertRefused(String keys) {
        Views.assertRefused(db, keys, "has row security", "accept: [row-security]");
        assertThatThrownBy(() -> db.execute(Views.script(db, keys).printed()))
                .cause()
                .hasMessageContaining("has row security");
    }

    private void assertVerifyFails(String keys, boolean fails) throws SQLException {
        assertThat(Views.verify(db, keys))
                .filteredOn(report -> report.status() == Status.ROW_SECURITY)
                .map(report -> report.isProblem())
                .containsExactly(fails);
    }

    private void assertReadsFail() {
        for (String query : List.of(LIVE, "SELECT count(*) FROM t_current", "SELECT 1 FROM t_current WHERE id = 2")) {
            assertThatThrownBy(() -> asReader(query)).cause().hasMessageContaining("has row security");
        }
    }

    /** Roles belong to the whole server, so this borrows one that every server has. */
    private List<List<Object>> asReader(String query) {
        db.execute("SET ROLE pg_monitor");
        try {
            return db.rows(query);
        } finally {
            db.execute("RESET ROLE");
        }
    }
}
