package dev.rivetviews.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Deploys in which Flyway does not run a view's migrations as it would on a new database. */
class RunOrderTest extends Project {
    @Test
    void aLateVersionDoesNotUndoALaterOne() {
        write("V3__key.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        // Flyway's lock on BigQuery, which is in the table while a migration runs.
        execute(
                "INSERT INTO \"flyway_schema_history\" VALUES (-100, 'c0ffee', 'flyway-lock', '', '', 0, '', NOW(), 0, TRUE)");
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__other.rivet.yaml", BY_ID + "viewName: other");

        configure().outOfOrder(true).callbacks(new RivetVerifyCallback()).load().migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThat(orders("other")).isEqualTo(ROWS_BY_ID);
        assertThat(warnings).singleElement().asString().contains("V1__orders", "Skipped", "V3__key");
    }

    @Test
    void outOfOrderSkipsNothingOnANewDatabase() {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__copy.sql", "CREATE TABLE copy AS SELECT * FROM orders_current");
        write("V3__key.rivet.yaml", BY_TENANT_AND_ID);
        write("R__orders.rivet.yaml", BY_TENANT_AND_ID);

        configure().outOfOrder(true).load().migrate();

        assertThat(orders("copy")).isEqualTo(ROWS_BY_ID);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aVersionMayNotOverruleARepeatableThatWillNotRunAgain() {
        write("R__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        write("V1__key.rivet.yaml", BY_TENANT_AND_ID);

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll("V1__key", "R__orders", "new database");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);

        write("R__orders.rivet.yaml", BY_ID + "revision: 1");
        flyway().repair();
        assertThat(flyway().migrate().migrationsExecuted).isEqualTo(2);
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"V1__drop.rivet.yaml, 'drop: true'", "R__earlier.rivet.yaml, 'primaryKey: [tenant]\nengine: postgres'"})
    void norMayADropOrAnEarlierRepeatable(String name, String keys) {
        write("R__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        write(name, "tableName: orders\n" + keys);

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(name, "would overrule");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void versionsThatEndAtTheRepeatablesDefinitionRun() {
        write("R__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        write("V1__key.rivet.yaml", BY_TENANT_AND_ID);
        write("V2__back.rivet.yaml", BY_ID);

        assertThat(flyway().migrate().migrationsExecuted).isEqualTo(2);
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }
}
