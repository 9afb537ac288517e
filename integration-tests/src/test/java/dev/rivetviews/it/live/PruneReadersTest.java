package dev.rivetviews.it.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.h2.api.Trigger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever else may need a log's rows stops a prune until it is named, and so it does SQL that was printed before it came. */
public class PruneReadersTest {
    private static final String CDC = Views.CDC;

    public static final class Idle implements Trigger {
        @Override
        public void fire(Connection connection, Object[] oldRow, Object[] newRow) {}
    }

    @AutoClose
    private Scratch scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H2         | CREATE VIEW other AS SELECT * FROM t__changes
            H2         | CREATE TRIGGER other AFTER INSERT, DELETE ON t__changes FOR EACH ROW CALL 'dev.rivetviews.it.live.PruneReadersTest$Idle'
            DUCKDB     | CREATE VIEW other AS FROM t__changes
            DUCKDB     | CREATE MACRO other() AS TABLE FROM t__changes
            DUCKDB     | CREATE TABLE seen (n INT); CREATE TRIGGER other AFTER DELETE ON t__changes FOR EACH STATEMENT INSERT INTO seen VALUES (1)
            POSTGRES   | CREATE MATERIALIZED VIEW other AS TABLE t__changes
            POSTGRES   | CREATE FUNCTION other() RETURNS bigint LANGUAGE plpgsql AS 'BEGIN RETURN (SELECT count(*) FROM t__changes); END'
            POSTGRES   | CREATE FUNCTION other() RETURNS bigint RETURN (SELECT count(*) FROM t__changes)
            POSTGRES   | CREATE PUBLICATION other FOR TABLE t__changes; ALTER TABLE t__changes REPLICA IDENTITY FULL
            POSTGRES   | CREATE PUBLICATION other FOR ALL TABLES; ALTER TABLE t__changes REPLICA IDENTITY FULL
            POSTGRES   | CREATE FUNCTION idle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'; CREATE TRIGGER other AFTER DELETE ON t__changes EXECUTE FUNCTION idle()
            POSTGRES   | CREATE TABLE seen (n int); CREATE RULE other AS ON DELETE TO t__changes DO ALSO INSERT INTO seen VALUES (1)
            POSTGRES   | CREATE TABLE seen (n int); CREATE POLICY other ON seen USING (n IN (SELECT n FROM t__changes))
            CLICKHOUSE | CREATE MATERIALIZED VIEW other ENGINE = Memory AS SELECT n FROM t__changes
            CLICKHOUSE | CREATE TABLE other AS t__changes ENGINE = Merge(currentDatabase(), '^t__')
            SNOWFLAKE  | CREATE VIEW other AS SELECT * FROM t__changes
            """)
    void aReaderMustBeNamed(TestEngine engine, String create) throws SQLException {
        List<String> printed = open(engine);
        scratch.execute(create);

        assertRefused("--ignore-reader", printed);
        assertThatThrownBy(() -> Prunes.of(scratch, Prunes.ignoring("another"), CDC))
                .isInstanceOf(InvalidInputException.class);

        scratch.execute(Prunes.of(scratch, Prunes.ignoring("other"), CDC).statements());
        assertThat(Prunes.numbers(scratch)).containsExactly(2L);
    }

    @ParameterizedTest
    @EnumSource(names = "SNOWFLAKE")
    void aDynamicTableWhoseQueryIsHiddenCountsAsAReader(TestEngine engine) throws SQLException {
        open(engine);
        scratch.execute("REVOKE MONITOR ON DYNAMIC TABLE other FROM ROLE tester");

        assertThatThrownBy(() -> Prunes.of(scratch, Prunes.ALL, CDC)).hasMessageContaining("--ignore-reader");
        assertThat(Prunes.survivors(scratch, Prunes.ignoring("other"), CDC)).containsExactly(2L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H2       | CREATE VIEW other AS SELECT * FROM t_current; ALTER TABLE t__changes ADD more INT
            DUCKDB   | CREATE VIEW other AS FROM t_current; ALTER TABLE t__changes ADD more INT
            POSTGRES | CREATE VIEW other AS TABLE t_current; ALTER TABLE t__changes ADD more int
            POSTGRES | CREATE PUBLICATION other FOR TABLE t__changes WITH (publish = 'insert')
            POSTGRES | CREATE PROCEDURE loader() LANGUAGE sql AS 'INSERT INTO t__changes (n) VALUES (9)'
            POSTGRES | CREATE FUNCTION idle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'; CREATE TRIGGER other AFTER INSERT ON t__changes EXECUTE FUNCTION idle()
            POSTGRES | SET search_path = pg_catalog; SET TIME ZONE 'Asia/Tokyo'
            """)
    void whatDoesNotNeedItsRowsStopsNothing(TestEngine engine, String change) throws SQLException {
        List<String> printed = open(engine);
        scratch.execute(change);

        scratch.execute(printed);

        assertThat(scratch.rows("SELECT n FROM " + scratch.schemaName() + ".t__changes"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            POSTGRES  | altered      | ALTER TABLE t__changes RENAME id TO old_id; ALTER TABLE t__changes ADD id bigint DEFAULT 1
            POSTGRES  | altered      | ALTER TABLE t__changes RENAME TO old; CREATE TABLE t__changes AS TABLE old
            POSTGRES  | altered      | CREATE OR REPLACE VIEW t_current AS SELECT false AS __is_deleted, n, id, v FROM t__changes
            POSTGRES  | no stamp     | COMMENT ON VIEW t_current IS 'ours'
            POSTGRES  | row security | ALTER TABLE t__changes ENABLE ROW LEVEL SECURITY
            POSTGRES  | foreign key  | ALTER TABLE t__changes ADD UNIQUE (n); CREATE TABLE notes (n bigint REFERENCES t__changes (n) ON DELETE CASCADE)
            DUCKDB    | log-unfit    | ALTER TABLE t__changes ALTER __seq TYPE DOUBLE
            H2        | synonym      | CREATE SYNONYM other FOR t__changes
            SNOWFLAKE | row security | ALTER TABLE t__changes ADD ROW ACCESS POLICY tenants ON (id)
            """)
    void printedSqlRefusesWhatAPruneDoes(TestEngine engine, String message, String change) throws SQLException {
        List<String> printed = open(engine);
        scratch.execute(change);

        assertRefused(message, printed);
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "DUCKDB"})
    void namingAStagingViewDoesNotNameItsReaders(TestEngine engine) throws SQLException {
        open(engine);
        scratch.execute("CREATE VIEW staging AS SELECT * FROM t__changes");
        List<String> printed =
                Prunes.of(scratch, Prunes.ignoring("staging"), CDC).statements();
        String history = CDC + ", history: true, changesTableName: staging";
        Prunes.deploy(scratch, history);

        assertThatThrownBy(() -> Prunes.of(scratch, Prunes.ignoring("staging"), CDC, history))
                .hasMessageContaining("reads it through");
        assertFails(printed);
    }

    @ParameterizedTest
    @EnumSource(names = "CLICKHOUSE")
    void aRowPolicyRefusesItsLog(TestEngine engine) throws SQLException {
        open(engine);
        scratch.execute("CREATE DATABASE secured", "CREATE TABLE secured.t__changes AS t__changes");
        try {
            String view = CDC + ", changesSchemaName: secured";
            Prunes.deploy(scratch, view);

            assertThatThrownBy(() -> Prunes.of(scratch, Prunes.ALL, view)).hasMessageContaining("row security");
        } finally {
            scratch.execute("DROP DATABASE secured");
        }
    }

    private List<String> open(TestEngine engine) throws SQLException {
        scratch = engine.open();
        scratch.createLog("t__changes", "n: int", "__op: text", "__pos: text", "__seq: int", "id: int", "v: text");
        Prunes.load(scratch, "1|insert|0/1|0|1|a", "2|update|0/2|0|1|b");
        Prunes.deploy(scratch, CDC);
        return Prunes.of(scratch, Prunes.ALL, CDC).statements();
    }

    private void assertRefused(String message, List<String> printed) {
        assertThatThrownBy(() -> Prunes.of(scratch, Prunes.ALL, CDC))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
        assertFails(printed);
    }

    private void assertFails(List<String> printed) {
        printed.forEach(sql ->
                assertThatThrownBy(() -> scratch.execute(sql)).rootCause().hasMessageContaining("Run prune again"));
        assertThat(Prunes.numbers(scratch)).containsExactly(1L, 2L);
    }
}
