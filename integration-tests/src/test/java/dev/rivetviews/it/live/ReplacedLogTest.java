package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.ViewReport.Status;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A PostgreSQL view follows its log through a rename, and must not go on reading it once loads go to another table. */
class ReplacedLogTest {
    private static final String KEYS = Views.CDC + ", columns: [id, v]";
    private static final String RENAME = "ALTER TABLE raw.t__changes RENAME TO old";
    private static final String FRESH = "CREATE TABLE raw.t__changes (LIKE raw.old)";
    private static final String APART = KEYS + ", changesSchemaName: raw, schemaName: public";

    private final Scratch db = TestEngine.POSTGRES.open();

    @BeforeEach
    void createLog() {
        db.createLog("t__changes", Scratch.CDC_COLUMNS);
        db.insert("t__changes", row("insert", Views.lsn(1), 0, 1, "a"));
        db.execute("CREATE SCHEMA raw", "ALTER TABLE t__changes SET SCHEMA raw", "SET search_path = raw");
    }

    @AfterEach
    void close() {
        db.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ", index: true",
                ", stored: true",
                ", history: true, viewName: t_current",
                ", accept: [row-security]"
            })
    void readsFailOnceAFreshLogHasTheNameAndUntilTheNextDeploy(String option) throws SQLException {
        Views.deploy(db, KEYS + option);
        db.execute(RENAME);
        assertReads("raw");

        db.execute(FRESH);
        assertFails("raw");

        Views.deploy(db, KEYS + option + ", revision: 1");
        assertThat(db.rows("SELECT * FROM t_current")).isEmpty();
        assertThat(Views.statuses(db, KEYS + option + ", revision: 1")).containsExactly(Status.CURRENT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            raw    | ALTER TABLE raw.t__changes SET SCHEMA public; CREATE TABLE raw.t__changes ()
            public | ALTER TABLE raw.t__changes SET SCHEMA public; CREATE TABLE raw.t__changes ()
            public | ALTER SCHEMA raw RENAME TO old; CREATE SCHEMA raw; CREATE TABLE raw.t__changes ()
            public | ALTER SCHEMA raw RENAME TO b; ALTER TABLE b.t__changes RENAME TO old; CREATE TABLE b.t__changes ()
            public | ALTER TABLE raw.t__changes RENAME TO old; CREATE TABLE raw.t__changes (id int) PARTITION BY LIST (id)
            public | ALTER TABLE raw.t__changes RENAME TO old; CREATE TABLE raw.n (LIKE raw.old); CREATE VIEW raw.t__changes AS TABLE raw.old UNION ALL TABLE raw.n
            """)
    void soDoesAnyOtherWayOfReplacingIt(String schema, String change) {
        Views.deploy(db, schema.equals("raw") ? KEYS : APART);
        db.execute(change);
        assertFails(schema);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            raw    | CREATE TABLE public.t__changes (); CREATE TEMPORARY TABLE t__changes (); SET search_path = public
            public | CREATE TABLE public.t__changes ()
            public | ALTER TABLE raw.t__changes SET SCHEMA public; DROP SCHEMA raw
            public | ALTER TABLE raw.t__changes RENAME TO old; CREATE VIEW raw.t__changes AS TABLE raw.old
            public | ALTER TABLE raw.t__changes RENAME TO old; CREATE SEQUENCE raw.t__changes
            """)
    void aNamesakeThatTakesNoLoadsFailsNothing(String schema, String change) {
        Views.deploy(db, schema.equals("raw") ? KEYS : APART);
        db.execute(change);
        assertReads(schema);
    }

    @Test
    void aSchemaThatIsSetAsideWithBothStaysReadable() {
        Views.deploy(db, KEYS);
        db.execute("ALTER SCHEMA raw RENAME TO archive", "CREATE SCHEMA raw", "CREATE TABLE raw.t__changes ()");
        assertReads("archive");
    }

    @Test
    void aRenamedSchemaIsCurrentWhereTheDefinitionNamesIt() throws SQLException {
        Views.deploy(db, APART);
        db.execute("ALTER SCHEMA raw RENAME TO landing");
        assertReads("public");
        assertThat(Views.statuses(db, APART.replace("raw", "landing"))).doesNotContain(Status.ALTERED);
    }

    /** A dump holds the view's text, and a restore gives every table and schema another oid. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aViewThatIsRestoredFromItsTextIsStillGuarded(boolean apart) {
        String schema = apart ? "public" : "raw";
        Views.deploy(db, apart ? APART : KEYS);
        db.execute("SET search_path = ''");
        Object text = db.rows("SELECT pg_get_viewdef('" + schema + ".t_current')")
                .get(0)
                .get(0);
        db.execute(
                "CREATE TABLE public.dump AS TABLE raw.t__changes",
                "DROP SCHEMA raw CASCADE",
                "CREATE SCHEMA raw",
                "CREATE TABLE raw.t__changes AS TABLE public.dump",
                "CREATE VIEW " + schema + ".t_current AS " + text);
        assertReads(schema);

        db.execute(RENAME, FRESH);
        assertFails(schema);
    }

    @Test
    void aReaderNeedsNoRightOnTheLogsSchema() {
        Views.deploy(db, APART);
        db.execute("GRANT SELECT ON public.t_current TO pg_monitor", "SET ROLE pg_monitor");
        assertReads("public");

        db.execute("RESET ROLE", RENAME, FRESH, "SET ROLE pg_monitor");
        assertFails("public");
    }

    private void assertReads(String schema) {
        assertThat(db.rows("SELECT id, v FROM " + schema + ".t_current")).containsExactly(row(1, "a"));
    }

    private void assertFails(String schema) {
        for (String query : List.of("SELECT * FROM %s", "SELECT count(*) FROM %s", "SELECT v FROM %s WHERE id = 9")) {
            assertThatThrownBy(() -> db.rows(query.formatted(schema + ".t_current")), "%s", query)
                    .cause()
                    .hasMessageContainingAll("has taken that log's name", "Raise revision");
        }
    }
}
