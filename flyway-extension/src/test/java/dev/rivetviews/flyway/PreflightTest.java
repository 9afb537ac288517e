package dev.rivetviews.flyway;

import static dev.rivetviews.flyway.JavaMigrationTest.keyed;
import static dev.rivetviews.flyway.RivetDedupViewMigration.versioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreflightTest extends Project {
    private static final String BY_GONE_COLUMN = BY_ID.replace("[id]", "[legacy_id]");

    @Test
    void aMissingLogIsNamedAndTheAdviceLeadsToTheView() {
        execute("DROP TABLE orders__changes");
        write("V1__orders.rivet.yaml", BY_ID);

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContainingAll(
                        "V1__orders.rivet.yaml", "ORDERS__CHANGES", "createChangesTable", "run repair");

        createLog("orders__changes");
        flyway().repair();
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void seesALogThatTheSameDeployCreates() {
        write("V1__log.sql", "CREATE TABLE copy__changes AS SELECT * FROM orders__changes");
        write("V2__copy.rivet.yaml", BY_ID.replace("orders", "copy"));

        flyway().migrate();

        assertThat(orders("copy_current")).isEqualTo(ROWS_BY_ID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"V10__key.rivet.yaml", "R__key.rivet.yaml"})
    void aSupersededVersionIsSkippedWithAWarning(String later) {
        write("V9__orders.rivet.yaml", BY_GONE_COLUMN);
        write(later, BY_ID + "viewName: ORDERS_CURRENT\nschemaName: public");

        assertThat(flyway().migrate().migrationsExecuted).isEqualTo(2);

        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        assertThat(warnings).singleElement().asString().contains("V9__orders.rivet.yaml", "LEGACY_ID");
    }

    @Test
    void aDropSupersedes() {
        write("V1__gone.rivet.yaml", BY_ID.replace("orders", "gone"));
        write("V2__drop.rivet.yaml", "drop: true\ntableName: gone");

        assertThat(flyway().migrate().migrationsExecuted).isEqualTo(2);
        assertThat(views()).isEmpty();
    }

    @Test
    void aScannedClassSupersedesAFile() {
        write("V1__orders.rivet.yaml", BY_GONE_COLUMN);

        configure()
                .locations("filesystem:" + folder, "classpath:dev/rivetviews/flyway/scanned")
                .target("2")
                .load()
                .migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @Test
    void aFileSupersedesAJavaMigration() {
        write("V2__orders.rivet.yaml", BY_ID);

        configure()
                .javaMigrations(versioned("1", "orders", keyed("legacy_id")))
                .load()
                .migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "next"})
    void aMigrationBeyondTheTargetSupersedesNothing(String target) {
        write("V1__orders.rivet.yaml", BY_GONE_COLUMN);
        write("V2__key.rivet.yaml", BY_ID);

        assertThatThrownBy(configure().target(target).load()::migrate)
                .hasMessageContainingAll("V1__orders.rivet.yaml", "LEGACY_ID");
    }

    @Test
    void neitherAnEarlierVersionNorAnotherViewSupersedes() {
        execute("CREATE SCHEMA other");
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__key.rivet.yaml", BY_GONE_COLUMN);
        write("V3__other_schema.rivet.yaml", BY_ID + "schemaName: other\nchangesSchemaName: public");
        write("V4__other_case.rivet.yaml", BY_ID + "viewName: '\"orders_current\"'");

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll("V2__key.rivet.yaml", "LEGACY_ID");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aLogsNameIsNoPattern() {
        createLog("\"a\\b%\"");
        write("V1__odd.rivet.yaml", BY_ID + "changesTableName: 'a\\b%'");
        write("V2__lookalike.rivet.yaml", BY_ID + "viewName: other\nchangesTableName: order___changes");

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContainingAll("V2__lookalike", "ORDER___CHANGES does not exist");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aTableUnderTheViewsNameIsLeftUntouched() {
        execute("CREATE TABLE orders_current AS SELECT 7 AS kept");
        write("V1__orders.rivet.yaml", BY_ID);

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll("V1__orders.rivet.yaml", "is not a view");
        assertThat(rows("SELECT * FROM orders_current")).containsExactly("7");
    }

    @Test
    void replacingAViewWithoutAStampShowsOnlyWhatIsNamed() {
        execute("CREATE VIEW orders_current AS SELECT 7 AS id");
        write("V1__orders.rivet.yaml", BY_ID);
        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll("would gain the columns", "deleted rows");
        assertThat(rows("SELECT * FROM orders_current")).containsExactly("7");

        flyway().repair();
        warnings.clear();
        execute("CREATE OR REPLACE VIEW orders_current AS SELECT * FROM orders__changes");
        write("V1__orders.rivet.yaml", BY_ID + "\ntombstones: as-logged\n");
        flyway().migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("V1__orders.rivet.yaml", "ORDERS_CURRENT", "no Rivet Views stamp");
    }
}
