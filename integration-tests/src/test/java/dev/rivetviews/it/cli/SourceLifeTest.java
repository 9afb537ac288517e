package dev.rivetviews.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Processes;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.it.producer.Rivet;
import dev.rivetviews.project.internal.config.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real rivet follows a PostgreSQL table through a rename, a default and a truncate, and DuckDB reads its files in place. */
@Extended
class SourceLifeTest {
    private static final String VIEW = """
            views:
              - tableName: items
                primaryKey: [id]
                engine: postgres
            """;
    private static final String MAPPED = VIEW + """
                columns:
                  - id
                  - {name: title, from: [title, name]}
                  - {name: tier, type: string, default: basic}
            """;
    private static final String CUT = MAPPED + """
                epochColumn: load_epoch
                sinceColumn: load_epoch
                sinceValue: 2
            """;

    private final Scratch source = TestEngine.POSTGRES.open();
    private final Scratch warehouse = TestEngine.DUCKDB.open();

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        warehouse.close();
        source.close();
    }

    @Test
    void theViewEndsEqualToItsSource() throws Exception {
        source.execute(
                "CREATE TABLE items (id bigint PRIMARY KEY, name text)",
                "INSERT INTO items SELECT n, 'item ' || n FROM generate_series(1, 20) n");
        Processes.run(rivet(1));
        warehouse.execute(Files.readString(Checkout.RESOURCES.resolve("recipes/parquet-log.sql"))
                .replace("/data/", folder + "/"));
        release(VIEW);
        assertThat(live("id, name")).as("from the snapshot alone").isEqualTo(sourceRows());

        source.execute("UPDATE items SET name = 'before' WHERE id = 1", "DELETE FROM items WHERE id = 2");
        Processes.run(rivet(1));
        assertThat(live("id, name")).isEqualTo(sourceRows());
        source.execute(
                "ALTER TABLE items RENAME name TO title",
                "ALTER TABLE items ADD tier text NOT NULL DEFAULT 'basic'",
                "UPDATE items SET title = NULL, tier = 'gold' WHERE id = 3",
                "INSERT INTO items VALUES (21, 'after')");
        Processes.run(rivet(1));
        assertThat(reconcile(1)).contains("differs from", "tier");
        release(MAPPED);
        assertThat(live("id, title, tier")).hasSize(20).isEqualTo(sourceRows());
        reconcile(0);

        source.execute("TRUNCATE items", "INSERT INTO items VALUES (1, 'again', 'gold'), (30, 'new', 'basic')");
        assertThat(Processes.attempt(rivet(1)).output()).contains("RIVET_SOURCE_CDC_TRUNCATED");
        Processes.run(rivet(2));
        source.execute("UPDATE items SET title = 'changed' WHERE id = 30");
        Processes.run(rivet(2));
        assertThat(reconcile(1)).contains("rows: 2 in the source, 21 in the view");
        release(CUT);
        assertThat(live("id, title, tier")).hasSize(2).isEqualTo(sourceRows());
        assertThat(reconcile(0)).contains("0 with differences").doesNotContain("not compared");
    }

    /** Each epoch has its own slot, checkpoint and folder, and so begins with a snapshot. */
    private ProcessBuilder rivet(int epoch) throws IOException {
        Files.writeString(
                folder.resolve("rivet.yaml"),
                Files.readString(Checkout.RESOURCES.resolve("producer/one-epoch.yaml"))
                        .replace("EPOCH", String.valueOf(epoch)));
        return Rivet.run(folder, source);
    }

    private Checkout project() {
        return new Checkout(folder.resolve("project"), Tool.FLYWAY);
    }

    private void release(String views) throws Exception {
        project().project("duckdb", views).run(0, "generate");
        project().deploy(warehouse, Map.of());
    }

    private String reconcile(int exitCode) {
        return project().reconcile(exitCode, warehouse, source);
    }

    private List<List<Object>> live(String columns) {
        return warehouse.rows("SELECT " + columns + " FROM items_current WHERE NOT __is_deleted ORDER BY id");
    }

    private List<List<Object>> sourceRows() {
        return source.rows("SELECT * FROM items ORDER BY id");
    }
}
