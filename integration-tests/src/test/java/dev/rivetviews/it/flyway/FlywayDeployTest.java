package dev.rivetviews.it.flyway;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.flyway.RivetDedupViewMigration;
import dev.rivetviews.flyway.RivetVerifyCallback;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SqlFailure;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Flyway on the engines that its own module does not run. It gets a data source and no URL, as in Spring Boot. */
@ParameterizedClass
@EnumSource(names = {"POSTGRES", "DUCKDB", "H2_POSTGRESQL_MODE"})
class FlywayDeployTest {
    private static final String BY_ID = "tableName: orders\nprimaryKey: [id]\nengine: postgres\n";
    private static final String BY_TENANT_AND_ID = BY_ID.replace("[id]", "[tenant, id]");
    private static final List<List<Object>> ROWS_BY_ID = List.of(row(false, "b", 1, "other"));
    private static final List<List<Object>> ROWS_BY_TENANT_AND_ID =
            List.of(row(false, "a", 1, "paid"), row(false, "b", 1, "other"));

    @Parameter
    TestEngine engine;

    @TempDir
    Path folder;

    private Scratch database;

    @BeforeEach
    void createLog() {
        database = engine.open();
        database.createLog(
                "orders__changes",
                "__op: text",
                "__pos: text",
                "__seq: int",
                "tenant: text",
                "id: int",
                "status: text");
        database.insert(
                "orders__changes",
                row("update", "{\"lsn\":\"0/10\"}", 0, "a", 1, "paid"),
                row("insert", "{\"lsn\":\"0/F\"}", 0, "a", 1, "new"),
                row("insert", "{\"lsn\":\"1/0\"}", 0, "b", 1, "other"));
    }

    @AfterEach
    void close() {
        if (database != null) {
            database.close();
        }
    }

    @Test
    void aViewIsCreatedReplacedRestoredAndDropped() throws IOException {
        write("V1__orders", BY_ID);
        write("V3__back", BY_ID);
        write("V4__drop", "drop: true\ntableName: orders");
        ViewDefinition wide = ViewDefinition.builder()
                .tableName("orders")
                .primaryKey("tenant", "id")
                .engine(Engine.POSTGRES)
                .build();
        FluentConfiguration flyway = configure()
                .javaMigrations(RivetDedupViewMigration.versioned("2", "widen", wide))
                .callbacks(new RivetVerifyCallback());

        assertThat(flyway.target("1").load().migrate().migrationsExecuted).isOne();
        assertThat(flyway.load().migrate().migrationsExecuted).isZero();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        flyway.target("2").load().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        flyway.target("3").load().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        flyway.target("latest").load().migrate();
        assertThatThrownBy(this::orders).isInstanceOf(SqlFailure.class);
        assertThat(database.read("orders__changes")).hasSize(3);
    }

    @Test
    void validationCatchesAnEditAndTheCallbackCatchesItsRepair() throws IOException {
        write("V1__orders", BY_ID);
        Flyway flyway = configure().callbacks(new RivetVerifyCallback()).load();
        flyway.migrate();

        write("V1__orders", BY_TENANT_AND_ID);
        assertThatThrownBy(flyway::migrate).hasMessageContaining("checksum mismatch");
        flyway.repair();

        assertThatThrownBy(flyway::migrate).hasMessageContainingAll("orders_current", "repair");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aLateVersionDoesNotUndoALaterOne() throws IOException {
        write("V2__key", BY_TENANT_AND_ID);
        Flyway flyway = configure().outOfOrder(true).load();
        flyway.migrate();
        write("V1__orders", BY_ID);

        assertThat(flyway.migrate().migrationsExecuted).isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @Test
    void theCallbackCatchesAViewReplacedByHand() throws IOException {
        write("V1__orders", BY_ID);
        Flyway flyway = configure().callbacks(new RivetVerifyCallback()).load();
        flyway.migrate();

        database.execute(
                "CREATE OR REPLACE VIEW orders_current AS SELECT FALSE AS __is_deleted, tenant, id, status FROM orders__changes");

        assertThatThrownBy(flyway::migrate).hasMessageContaining("orders_current");
    }

    @Test
    void aRepeatableViewFollowsItsFileInFlywaysSchema() throws IOException {
        String log = "changesSchemaName: " + database.schemaName();
        Flyway flyway = configure()
                .schemas("Sales")
                .callbacks(new RivetVerifyCallback())
                .load();
        String read = "SELECT * FROM \"Sales\".orders_current ORDER BY tenant";

        write("R__orders", BY_ID + log);
        flyway.migrate();
        assertThat(database.rows(read)).isEqualTo(ROWS_BY_ID);
        write("R__orders", BY_TENANT_AND_ID + log);
        flyway.migrate();
        assertThat(database.rows(read)).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @Test
    void anOldHistoryReplaysInOneTransaction() throws IOException {
        write("V1__gone_column", BY_ID.replace("[id]", "[legacy_id]"));
        write("V2__gone_log", BY_ID + "changesTableName: gone__changes");
        write("V3__orders", BY_ID + "schemaName: ${flyway:defaultSchema}");

        assertThat(configure().group(true).load().migrate().migrationsExecuted).isEqualTo(3);
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aRefusalKeepsTheViewAndItsAdviceIsEnough() throws IOException {
        write("V1__orders", BY_ID);
        write("V2__key", BY_ID.replace("[id]", "[tenant_id, id]"));
        Flyway flyway = configure().load();

        assertThatThrownBy(flyway::migrate)
                .hasMessageContainingAll("V2__key.rivet.yaml", "has no column")
                .satisfies(refusal -> {
                    if (refusal.getMessage().contains("run repair")) {
                        flyway.repair();
                    }
                });
        assertThat(orders()).isEqualTo(ROWS_BY_ID);

        write("V2__key", BY_TENANT_AND_ID);
        flyway.migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    private FluentConfiguration configure() {
        return Flyway.configure()
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .dataSource(database.dataSource())
                .locations("filesystem:" + folder)
                .baselineOnMigrate(true)
                .baselineVersion("0");
    }

    private void write(String stem, String definition) throws IOException {
        Files.writeString(folder.resolve(stem + ".rivet.yaml"), definition);
    }

    private List<List<Object>> orders() {
        return database.rows("SELECT * FROM orders_current ORDER BY tenant");
    }
}
