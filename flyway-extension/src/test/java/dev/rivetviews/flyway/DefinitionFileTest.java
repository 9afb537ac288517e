package dev.rivetviews.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionFileTest extends Project {
    @Test
    void deploysOnlyOnce() {
        write("views/V1_1__all_orders.rivet.yaml", BY_ID);

        assertThat(flyway().migrate().migrationsExecuted).isOne();
        assertThat(flyway().migrate().migrationsExecuted).isZero();

        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        assertThat(history()).containsExactly("1.1 all orders CUSTOM views/V1_1__all_orders.rivet.yaml");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void namingTheResolverFindsEachFileOnce(boolean skipDefaultResolvers) {
        write("V1__orders.rivet.yaml", BY_ID);

        Flyway flyway = configure()
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .skipDefaultResolvers(skipDefaultResolvers)
                .load();

        assertThat(flyway.migrate().migrationsExecuted).isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {BY_TENANT_AND_ID, "tableName: orders\nprimaryKey: [id]\nengine: mysql", BY_ID + "revision: 1"})
    void anEditFailsValidationAndChangesNothing(String edited) {
        write("V1__orders.rivet.yaml", BY_ID);
        Flyway flyway = flyway();
        flyway.migrate();

        write("V1__orders.rivet.yaml", edited);

        assertThatThrownBy(flyway::migrate).hasMessageContaining("checksum mismatch for migration version 1");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void layoutIsNoEdit() {
        write("V1__orders.rivet.yaml", BY_ID);
        flyway().migrate();

        write(
                "V1__orders.rivet.yaml",
                "---\r\n# Orders\r\nengine: PostgreSQL\r\nmode: cdc\r\nprimaryKey:\r\n  - id\r\ntableName: orders\r\n");

        assertThat(flyway().validateWithResult().validationSuccessful).isTrue();
    }

    @Test
    void newVersionsReplaceRestoreAndDropTheView() {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__widen.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);

        write("V3__back.rivet.yaml", BY_ID);
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);

        write("V4__drop.rivet.yaml", "drop: true\nviewName: orders_current");
        flyway().migrate();
        assertThat(views()).isEmpty();
        assertThat(rows("SELECT COUNT(*) FROM orders__changes")).containsExactly("3");
    }

    @Test
    void aRepeatableFileRunsWheneverItsDefinitionChanges() {
        write("R__orders.rivet.yaml", BY_ID);
        assertThat(flyway().migrate().migrationsExecuted).isOne();
        write("R__orders.rivet.yaml", "# A comment\n" + BY_ID);
        assertThat(flyway().migrate().migrationsExecuted).isZero();

        write("R__orders.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);

        write("R__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void reportsTheProblemsOfAllFilesBeforeApplyingAny() {
        write("V1__good.rivet.yaml", BY_ID);
        write("V2__typo.rivet.yaml", BY_ID.replace("primaryKey", "primaryKye"));
        write("V3__elsewhere.rivet.yaml", BY_ID + "warehouse: snowflake");
        write("V4__suffix.rivet.yml", BY_ID);
        write("V5__placeholder.rivet.yaml", BY_ID + "schemaName: ${nowhere}");
        write("V6__empty.rivet.yaml", "");

        assertThatThrownBy(configure().validateOnMigrate(false).load()::migrate)
                .isInstanceOf(FlywayException.class)
                .hasNoCause()
                .hasMessageContainingAll(
                        "V2__typo.rivet.yaml:2:1",
                        "Did you mean 'primaryKey'?",
                        "V3__elsewhere.rivet.yaml:4:1: warehouse",
                        "V4__suffix.rivet.yml",
                        "V5__placeholder.rivet.yaml:4:13",
                        "V6__empty.rivet.yaml: the file is empty");
        assertThat(views()).isEmpty();
    }

    @Test
    void aVersionSharedWithASqlFileIsAnError() {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V1__other.sql", "SELECT 1");

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContainingAll("more than one migration with version 1", "V1__orders.rivet.yaml");
    }

    @Test
    void aFailedStatementNamesTheFile() {
        execute("CREATE USER reader PASSWORD ''");
        execute("GRANT SELECT ON orders__changes TO reader");
        flyway().baseline();
        execute("GRANT ALL ON \"flyway_schema_history\" TO reader");
        write("V1__orders.rivet.yaml", BY_ID);

        assertThatThrownBy(configure().dataSource(url, "reader", "").load()::migrate)
                .hasMessageContainingAll("V1__orders.rivet.yaml", "orders_current", "rights");
    }

    @Test
    void theDefaultSchemaPlacesTheViewAndIsNotChecksummed() {
        execute("CREATE SCHEMA \"app\"");
        createLog("\"app\".orders__changes");
        write("V1__orders.rivet.yaml", BY_ID);
        Flyway inApp = configure().schemas("app").load();

        inApp.migrate();

        assertThat(orders("\"app\".orders_current")).isEqualTo(ROWS_BY_ID);
        assertThat(inApp.info().current().getChecksum())
                .isEqualTo(flyway().info().pending()[0].getChecksum());
    }

    @Test
    void placeholdersIgnoreCaseAndStayText() {
        write(
                "V1__orders.rivet.yaml",
                "tableName: $[TABLE]\nprimaryKey: $[key]\nengine: postgres\nremarks: $[note] in $[flyway:filename]");

        configure()
                .placeholderPrefix("$[")
                .placeholderSuffix("]")
                .placeholders(Map.of("table", "orders", "Key", "tenant, id", "note", "it's: #1"))
                .load()
                .migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThat(rows("SELECT remarks FROM information_schema.tables WHERE table_name = 'ORDERS_CURRENT'")
                        .get(0))
                .contains("it's: #1 in V1__orders.rivet.yaml");
    }

    @Test
    void placeholderReplacementCanBeOff() {
        write("V1__orders.rivet.yaml", BY_ID + "remarks: costs ${price}");

        configure().placeholderReplacement(false).load().migrate();

        assertThat(rows("SELECT remarks FROM information_schema.tables WHERE table_name = 'ORDERS_CURRENT'")
                        .get(0))
                .contains("costs ${price}");
    }

    @Test
    void builtInPlaceholdersNameFlywaysSchemaExactly() {
        write(
                "V1__orders.rivet.yaml",
                BY_ID
                        + "catalogName: ${flyway:database}\nschemaName: ${flyway:defaultschema}\nchangesSchemaName: public");

        configure().defaultSchema("app").load().migrate();
        flyway().migrate();

        assertThat(orders("\"app\".orders_current")).isEqualTo(ROWS_BY_ID);
        assertThat(orders("public.orders_current")).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aPlaceholderThatVariesByRunIsRefused() {
        write("R__orders.rivet.yaml", BY_ID + "remarks: ${flyway:timestamp}");

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContainingAll("${flyway:timestamp} has no value", "flyway:defaultSchema");
    }

    @Test
    void aLocationPlaceholderCountsOnlyInRepeatableChecksums() {
        execute("CREATE SCHEMA one; CREATE SCHEMA two");
        String located = BY_ID + "schemaName: ${place}\nchangesSchemaName: public\n";
        write("V1__orders.rivet.yaml", located);
        write("R__latest.rivet.yaml", located + "viewName: latest");
        configure().placeholders(Map.of("place", "one")).load().migrate();

        assertThat(configure().placeholders(Map.of("place", "two")).load().migrate().migrations)
                .extracting(migration -> migration.description)
                .containsExactly("latest");
        assertThat(orders("two.latest")).isEqualTo(ROWS_BY_ID);
    }
}
