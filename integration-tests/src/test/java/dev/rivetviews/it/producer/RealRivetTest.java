package dev.rivetviews.it.producer;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Host;
import dev.rivetviews.it.engine.Processes;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real rivet captures a real PostgreSQL table, and the views over its files must equal that table. */
@Extended
class RealRivetTest {
    private static final String COLUMNS = "id, name, price, created_at, updated_at";

    @TempDir
    private static Path work;

    private static List<List<Object>> sourceRows;

    /** Not before all, because then a missing Python would be reported as no tests instead of skipped ones. */
    @BeforeEach
    void captureOnce() throws IOException {
        if (sourceRows != null) {
            return;
        }

        try (InputStream config = RealRivetTest.class.getResourceAsStream("/producer/rivet.yaml");
                Scratch source = TestEngine.POSTGRES.open()) {
            Files.write(work.resolve("rivet.yaml"), config.readAllBytes());
            ProcessBuilder rivet = Rivet.run(work, source);
            changeAndCapture(source, () -> Processes.run(rivet));
            sourceRows = source.read("items");
        }
    }

    private static void changeAndCapture(Scratch source, Runnable capture) {
        source.execute(
                "CREATE TABLE items (id bigint PRIMARY KEY, name text, price numeric(10,2),"
                        + " created_at timestamp NOT NULL, updated_at timestamp)",
                "INSERT INTO items SELECT n, 'item ' || n, n * 1.5, '2026-01-01' FROM generate_series(1, 200) n");
        capture.run();

        source.execute(
                "UPDATE items SET name = '', updated_at = '2026-01-02' WHERE id = 1",
                "UPDATE items SET name = 'last words', updated_at = '2026-01-02' WHERE id = 2",
                "UPDATE items SET price = NULL, updated_at = '2026-01-02' WHERE id % 10 = 0",
                "INSERT INTO items VALUES (201, E'it''s\\n\"é\" \\\\', -0.01, '2026-01-02', NULL)");
        capture.run();

        source.execute(
                "DELETE FROM items WHERE id = 2",
                "UPDATE items SET id = 300, updated_at = '2026-01-03' WHERE id = 3",
                // Back with a NULL cursor: only the fallback column shows that this row is the newer one.
                "DELETE FROM items WHERE id = 10",
                "INSERT INTO items VALUES (10, 'back', 1, '2026-01-03', NULL)",
                "DO $$ BEGIN FOR n IN 1..120 LOOP"
                        + " UPDATE items SET price = n, updated_at = '2026-01-03' WHERE id = 4; END LOOP; END $$");
        capture.run();
    }

    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource({"FLYWAY, DUCKDB", "FLYWAY, POSTGRES", "LIQUIBASE, DUCKDB", "LIQUIBASE, POSTGRES"})
    void theViewsEqualTheSource(Host host, TestEngine engine) throws Exception {
        try (Scratch warehouse = engine.open()) {
            ParquetLoader.load(work.resolve("out/cdc"), warehouse, "items__changes");
            ParquetLoader.load(work.resolve("out/incremental"), warehouse, "polled_items__changes");
            host.applyNext("producer", warehouse);
            host.applyNext("producer", warehouse);

            assertThat(warehouse.rows("SELECT " + COLUMNS + " FROM items_current WHERE NOT __is_deleted"))
                    .hasSize(200)
                    .containsExactlyInAnyOrderElementsOf(sourceRows);
            List<List<Object>> gone = List.of(
                    row(2, "last words", 3, "2026-01-01 00:00:00", "2026-01-02 00:00:00"),
                    row(3, "item 3", 4.5, "2026-01-01 00:00:00", null));
            assertThat(warehouse.rows("SELECT " + COLUMNS + " FROM items_current WHERE __is_deleted"))
                    .containsExactlyInAnyOrderElementsOf(gone);
            // An incremental export sees no deletes, so those two keys stay live.
            assertThat(warehouse.rows("SELECT " + COLUMNS + " FROM polled_items_current WHERE NOT __is_deleted"))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(sourceRows.stream(), gone.stream()).toList());
        }
    }

    /** The contract cases imitate these shapes, so a release of rivet that changes them should be noticed. */
    @Test
    void theLogHasTheShapeThatTheContractAssumes() {
        try (Scratch duckDb = TestEngine.DUCKDB.open()) {
            ParquetLoader.load(work.resolve("out/cdc"), duckDb, "log");

            assertThat(
                            duckDb.rows(
                                    "SELECT DISTINCT __op, regexp_full_match(__pos, '.\"lsn\":\"[0-9A-F]+/[0-9A-F]+\".') FROM log"))
                    .containsExactlyInAnyOrder(
                            row(null, null), row("insert", true), row("update", true), row("delete", true));
            assertThat(duckDb.rows("SELECT __op, __seq, id, name FROM log"
                            + " WHERE __pos = (SELECT __pos FROM log WHERE id = 300) ORDER BY __seq"))
                    .containsExactly(row("delete", 0, 3, null), row("insert", 1, 300, "item 3"));
            assertThat(duckDb.rows(
                            "SELECT count(DISTINCT __pos), max(__seq) FROM log WHERE id = 4 AND __op = 'update'"))
                    .containsExactly(row(1, 119));
        }
    }
}
