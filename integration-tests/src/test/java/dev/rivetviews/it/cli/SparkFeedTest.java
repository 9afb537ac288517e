package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SparkServer;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Delta table's real change data feed, appended to a Delta log on Spark, and every live command over its view. */
@Extended
class SparkFeedTest {

    @TempDir
    private Path root;

    @AutoClose
    private final Scratch db = SparkServer.open();

    @Test
    void theViewGivesTheTableBeforeAndAfterAPrune() throws Exception {
        db.execute(
                "CREATE TABLE orders USING DELTA TBLPROPERTIES (delta.enableChangeDataFeed = true)"
                        + " AS SELECT id, 'new' AS note, TIMESTAMP '2026-01-05 10:00:00.000001Z' AS at FROM range(1, 7, 1, 1)",
                "UPDATE orders SET id = id + 1, note = 'moved' WHERE id >= 4",
                "MERGE INTO orders USING (SELECT explode(array(1, 9)) AS id) AS other ON orders.id = other.id WHEN MATCHED THEN DELETE"
                        + " WHEN NOT MATCHED THEN INSERT (id, note) VALUES (other.id, 'merged')",
                "INSERT INTO orders REPLACE WHERE id IN (2, 3) VALUES (2, 'overwritten', NULL)",
                "CREATE TABLE orders__changes USING DELTA AS SELECT * FROM table_changes('orders', 0)",
                // The job reads the last commits again.
                "INSERT INTO orders__changes SELECT * FROM table_changes('orders', 2)");
        List<List<Object>> table = db.rows("SELECT id, note, at FROM orders");
        Checkout checkout = new Checkout(root, Tool.SQL)
                .project(
                        "databricks",
                        "views: [{tableName: orders, primaryKey: [id], producer: delta, timeColumn: _commit_timestamp}]");

        live(checkout, 0, "generate");
        String migration = "db/migration/" + checkout.migrations().get(0);
        assertThat(checkout.read(migration)).contains("`note`");
        live(checkout, 1, "verify");
        db.execute(checkout.read(migration).strip().split("(?m);$"));
        live(checkout, 0, "verify");
        assertThat(liveRows()).hasSize(5).containsExactlyInAnyOrderElementsOf(table);
        live(checkout, 0, "audit");

        assertThat(live(checkout, 0, "prune", "--keep", "1d")).containsPattern("\\b0 ");
        assertThat(live(checkout, 2, "prune", "--keep", "0", "--print")).contains("--execute");
        live(checkout, 0, "prune", "--keep", "0", "--execute");
        assertThat(db.rows("SELECT id, _commit_version FROM orders__changes"))
                .containsExactlyInAnyOrder(
                        row(1, 2), row(1, 2), row(2, 3), row(2, 3), row(3, 3), row(3, 3), row(4, 1), row(5, 1),
                        row(6, 1), row(7, 1), row(9, 2), row(9, 2));
        assertThat(liveRows()).containsExactlyInAnyOrderElementsOf(table);

        try (Scratch source = TestEngine.H2.open()) {
            source.execute("CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR, at TIMESTAMP)");
            source.insertAll("orders", table);
            checkout.reconcile(0, db, source);
            source.execute("UPDATE orders SET at = at + INTERVAL '0.000001' SECOND WHERE id = 5");
            assertThat(checkout.reconcile(1, db, source)).containsIgnoringCase("columns: at (1)\n    keys: 5\n");
        }
    }

    private List<List<Object>> liveRows() {
        return db.rows("SELECT id, note, at FROM orders_current WHERE NOT __is_deleted");
    }

    private String live(Checkout checkout, int exitCode, String... args) {
        return checkout.run(
                exitCode,
                Stream.concat(Stream.of(args), Stream.of("--url", db.url(), "--user", db.user()))
                        .toArray(String[]::new));
    }
}
