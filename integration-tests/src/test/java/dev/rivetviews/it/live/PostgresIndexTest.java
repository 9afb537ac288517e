package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.deploy;
import static dev.rivetviews.it.live.Views.statuses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.backend.Serving;
import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.dialect.Index;
import dev.rivetviews.internal.live.ViewReport.Status;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.warehouse.Backends;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The life of the index that {@code index: true} keeps on someone else's table. */
class PostgresIndexTest {
    private static final String INDEXED = CDC + ", index: true";

    private final Scratch scratch = TestEngine.POSTGRES.open();

    @BeforeEach
    void createLog() {
        scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
        scratch.insert("t__changes", row("insert", Views.lsn(1), 0, 1, "a"));
        scratch.execute("CREATE INDEX theirs ON t__changes (id)");
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @Test
    void followsTheDefinitionAndGoesWithIt() {
        for (String keys : List.of(
                INDEXED,
                "primaryKey: [id, v], engine: postgres, index: true",
                "primaryKey: id, engine: mysql, index: true",
                INDEXED)) {
            deploy(scratch, keys);
            assertThat(indexes()).containsExactly(indexOf(keys).name().text(), "theirs");
        }
        deploy(scratch, CDC);
        assertThat(indexes()).containsExactly("theirs");

        deploy(scratch, INDEXED);
        deploy(scratch, "drop: true");
        assertThat(indexes()).containsExactly("theirs");
    }

    @Test
    void staysWhileAnotherViewNeedsIt() {
        scratch.execute("CREATE SCHEMA other");
        String second = INDEXED + ", schemaName: other, changesSchemaName: " + scratch.schemaName();
        deploy(scratch, INDEXED);
        deploy(scratch, second);
        scratch.execute("COMMENT ON VIEW other.t_current IS NULL");

        deploy(scratch, "drop: true");
        assertThat(indexes()).containsExactly(indexOf(INDEXED).name().text(), "theirs");
        deploy(scratch, "drop: true, schemaName: other");
        assertThat(indexes()).containsExactly("theirs");
    }

    @Test
    void oneBuiltBeforehandIsKeptUntilItIsNeededAndThenUsed() {
        OwnedObject index = indexOf(INDEXED);
        scratch.execute(index.createSql().replace("CREATE INDEX", "CREATE INDEX CONCURRENTLY"));
        String oid = "SELECT '" + index.name().text() + "'::regclass::oid::int8";
        List<List<Object>> built = scratch.rows(oid);

        deploy(scratch, CDC);
        deploy(scratch, CDC + ", revision: 1");
        deploy(scratch, INDEXED);
        deploy(scratch, INDEXED + ", revision: 1");

        assertThat(scratch.rows(oid)).isEqualTo(built);
    }

    @Test
    void aMissingOrInvalidOneIsReportedAndRebuilt() throws SQLException {
        String name = indexOf(INDEXED).name().text();
        deploy(scratch, INDEXED);
        scratch.execute("UPDATE pg_index SET indisvalid = false WHERE indexrelid = '" + name + "'::regclass");
        assertThat(statuses(scratch, INDEXED)).containsExactly(Status.INDEX_INVALID);
        deploy(scratch, INDEXED);
        assertThat(statuses(scratch, INDEXED)).containsExactly(Status.CURRENT);

        scratch.execute("DROP INDEX " + name);
        assertThat(statuses(scratch, INDEXED)).containsExactly(Status.INDEX_MISSING);
        deploy(scratch, INDEXED);
        assertThat(statuses(scratch, INDEXED)).containsExactly(Status.CURRENT);
    }

    @Test
    void theViewAndItsIndexComeTogetherOrNotAtAll() {
        deploy(scratch, CDC);
        scratch.execute("CREATE VIEW report AS SELECT v FROM t_current");
        assertThatThrownBy(() -> deploy(scratch, INDEXED + ", columns: [id]")).hasMessageContaining("view report");
        assertThat(indexes()).containsExactly("theirs");

        scratch.execute("CREATE TABLE " + indexOf(INDEXED).name().text() + " ()");
        assertThatThrownBy(() -> deploy(scratch, INDEXED)).hasMessageContaining("already exists");
        assertThat(scratch.rows("SELECT pg_get_viewdef('t_current')").toString())
                .doesNotContain(Index.NAME_PREFIX);
    }

    @Test
    void aFreshLogGetsItsOwnWhileTheRenamedOneKeepsItsIndex() throws SQLException {
        deploy(scratch, INDEXED);
        deploy(scratch, INDEXED + ", viewName: second");
        scratch.execute("ALTER TABLE t__changes RENAME TO retired");
        scratch.createLog("t__changes", Scratch.CDC_COLUMNS);

        deploy(scratch, INDEXED + ", revision: 1");

        assertThat(statuses(scratch, INDEXED + ", revision: 1")).startsWith(Status.CURRENT);
        assertThat(scratch.read("t_current")).isEmpty();
        assertThatThrownBy(() -> scratch.read("second")).cause().hasMessageContaining("has taken that log's name");
        assertThat(scratch.rows("SELECT indexname FROM pg_indexes WHERE tablename = 'retired'"))
                .hasSize(2);
    }

    @Test
    void aKeyWhoseEqualValuesCanDifferIsRefused() {
        scratch.execute("ALTER TABLE t__changes ALTER id TYPE numeric");
        assertThatThrownBy(() -> deploy(scratch, INDEXED))
                .hasMessageContaining("cannot serve the key column id (numeric)");

        scratch.execute("ALTER TABLE t__changes ALTER id TYPE numeric(10,0)");
        deploy(scratch, INDEXED);
        assertThat(scratch.read("t_current")).hasSize(1);
    }

    private OwnedObject indexOf(String keys) {
        Script script = Views.script(scratch, keys);
        return new Serving(Backends.of(Warehouse.POSTGRES), script.plan().orElseThrow())
                .owned(script.view())
                .get(0);
    }

    private List<Object> indexes() {
        return scratch.rows("SELECT indexname FROM pg_indexes WHERE tablename = 't__changes' ORDER BY 1").stream()
                .map(row -> row.get(0))
                .toList();
    }
}
