package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.ClickHouseServer;
import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Processes;
import dev.rivetviews.it.engine.PythonServer;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.it.producer.Rivet;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real rivet loads ClickHouse from PostgreSQL, and a project is imported from its config. */
@Extended
class RivetLoadTest {
    private static final String COLUMNS = "shop, id, name, price, updated_at";

    /** The key has two columns, because rivet's second load fails on how this ClickHouse prints a key of one. */
    @Test
    void theViewEqualsTheSource(@TempDir Path folder) throws Exception {
        try (Scratch source = TestEngine.POSTGRES.open();
                Scratch warehouse = TestEngine.CLICKHOUSE.open();
                PythonServer bucket = PythonServer.start(ClickHouseServer.REQUIREMENTS, "s3_server.py")) {
            Checkout project = new Checkout(folder, Tool.FLYWAY)
                    .write("rivet.yaml", Files.readString(Checkout.RESOURCES.resolve("producer/rivet-clickhouse.yaml")))
                    .replace("rivet.yaml", "BUCKET_ADDRESS", bucket.address())
                    .replace(
                            "rivet.yaml",
                            "WAREHOUSE_URL",
                            ClickHouseServer.shared().httpUrl())
                    .replace("rivet.yaml", "WAREHOUSE_DATABASE", warehouse.schemaName())
                    .project("clickhouse", "rivetConfig: rivet.yaml\n");
            source.execute(
                    "CREATE TABLE items (shop text, id bigint, name text, price numeric(10,2), updated_at timestamp,"
                            + " sold boolean DEFAULT true, weight real DEFAULT 0.1, due date DEFAULT '1950-02-28', paid timestamptz DEFAULT '2026-01-05 12:00+02', opens time DEFAULT '03:04:05.5',"
                            + " attrs jsonb DEFAULT '{\"b\": 1.0, \"a\": [1]}', token uuid DEFAULT gen_random_uuid(), raw bytea DEFAULT '\\x00ff', PRIMARY KEY (shop, id))",
                    "INSERT INTO items SELECT 'shop ' || n % 2, n, 'item ' || n, n * 1.5, '2026-01-01' FROM generate_series(1, 200) n");
            load(folder, source, warehouse);
            String url = "--url=" + warehouse.url() + "&user=" + warehouse.user() + "&password=" + warehouse.password();
            project.run(0, "generate", url);
            assertThat(project.read("db/migration/" + project.migrations().get(0)))
                    .contains("schemaName: " + warehouse.schemaName(), "decimal(10,2)")
                    .doesNotContain("__ver");
            assertThat(project.deploy(warehouse, Map.of())).isEqualTo(1);

            source.execute(
                    "UPDATE items SET price = NULL, updated_at = '2026-01-02 03:04:05.678901' WHERE id % 10 = 0",
                    "DELETE FROM items WHERE id = 2",
                    "UPDATE items SET id = 300 WHERE id = 3",
                    "DO $$ BEGIN FOR n IN 1..120 LOOP UPDATE items SET price = n WHERE id = 4; END LOOP; END $$");
            load(folder, source, warehouse);

            assertThat(warehouse.rows("SELECT " + COLUMNS + " FROM items_current WHERE NOT __is_deleted"))
                    .hasSize(199)
                    .containsExactlyInAnyOrderElementsOf(source.rows("SELECT " + COLUMNS + " FROM items"));
            assertThat(warehouse.rows("SELECT id FROM items_current WHERE __is_deleted"))
                    .containsExactlyInAnyOrder(row(2), row(3));
            project.run(0, "verify", url);
            project.run(0, "audit", url);
            assertThat(project.reconcile(0, warehouse, source))
                    .contains("(rows: 199 in the source, 199 in the view)")
                    .containsPattern(
                            "columns not compared: opens \\(cannot compare time with [^:]*, raw \\(cannot compare bytea with Nullable.String..\n");

            project.project("clickhouse", "rivetConfig: rivet.yaml\ndefaults: {tombstones: last-values}\n")
                    .run(0, "generate");
            assertThatThrownBy(() -> project.deploy(warehouse, Map.of()))
                    .hasStackTraceContaining("ReplacingMergeTree")
                    .hasStackTraceContaining("last-values cannot be trusted");
        }
    }

    private static void load(Path folder, Scratch source, Scratch warehouse) {
        for (String command : List.of("run", "load")) {
            ProcessBuilder rivet = Rivet.command(command, folder, source);
            rivet.environment()
                    .putAll(Map.of(
                            "BUCKET_KEY",
                            "any",
                            "WAREHOUSE_PASSWORD",
                            warehouse.password(),
                            "AWS_EC2_METADATA_DISABLED",
                            "true"));
            Processes.run(rivet);
        }
    }
}
