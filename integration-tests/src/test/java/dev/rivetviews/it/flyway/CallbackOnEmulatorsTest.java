package dev.rivetviews.it.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.flyway.RivetVerifyCallback;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SqlFailure;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The extension reads Flyway's history table itself, which these two warehouses name and quote in their own ways. */
class CallbackOnEmulatorsTest {
    @ParameterizedTest
    @EnumSource(names = {"BIGQUERY", "SNOWFLAKE"})
    void passesAfterADeployAndCatchesADroppedView(TestEngine engine, @TempDir Path folder) throws IOException {
        String definition = "tableName: orders\nprimaryKey: [id]\nengine: postgres\ncolumns: [{name: id, type: int}]\n";
        Files.writeString(folder.resolve("V1__orders.rivet.yaml"), definition + "createChangesTable: true");
        Files.writeString(folder.resolve("V2__pending.rivet.yaml"), definition + "viewName: pending");
        try (Scratch database = engine.open()) {
            Flyway flyway = Flyway.configure()
                    .dataSource(database.dataSource())
                    .defaultSchema(database.schemaName())
                    .locations("filesystem:" + folder)
                    .target("1")
                    .outOfOrder(true)
                    .callbacks(new RivetVerifyCallback())
                    .load();

            assertThat(flyway.migrate().migrationsExecuted).isOne();
            // The callback would miss the view if this late version were not skipped.
            Files.writeString(folder.resolve("V0.5__late.rivet.yaml"), "drop: true\ntableName: orders");
            assertThat(flyway.migrate().migrationsExecuted).isOne();
            database.execute("DROP VIEW " + database.table("orders_current"));

            assertThatThrownBy(flyway::migrate).hasMessageContaining(database.stored("orders_current") + ": missing");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BIGQUERY", "SNOWFLAKE", "DUCKDB"})
    void aSkippedVersionLeavesAViewThatFailsReads(TestEngine engine, @TempDir Path folder) throws IOException {
        try (Scratch database = engine.open()) {
            Files.writeString(
                    folder.resolve("V1__gone.rivet.yaml"), "{tableName: gone, primaryKey: [id], engine: mysql}");
            Files.writeString(folder.resolve("V2__drop.rivet.yaml"), "{tableName: gone, drop: true}");
            Flyway flyway = Flyway.configure()
                    .dataSource(database.dataSource())
                    .defaultSchema(database.schemaName())
                    .locations("filesystem:" + folder)
                    .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                    .load();
            Files.writeString(folder.resolve("V1.1__use.sql"), "SELECT * FROM " + database.table("gone_current"));
            assertThatThrownBy(flyway::migrate).hasMessageContainingAll("V1.1__use.sql", "this view is a stand-in");

            Files.delete(folder.resolve("V1.1__use.sql"));
            flyway.repair();
            assertThat(flyway.migrate().migrationsExecuted).isOne();
            assertThatThrownBy(() -> database.read("gone_current"))
                    .isInstanceOf(SqlFailure.class)
                    .hasMessageNotContaining("stand-in");
        }
    }
}
