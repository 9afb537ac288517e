package dev.rivetviews.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCallbackTest extends Project {
    private FluentConfiguration verifying() {
        return configure().callbacks("dev.rivetviews.flyway.RivetVerifyCallback");
    }

    @ParameterizedTest
    @CsvSource({"DROP VIEW orders_current, missing", "CREATE OR REPLACE VIEW orders_current AS SELECT 1 AS one, altered"
    })
    void catchesAChangeByHand(String sql, String status) {
        write("R__orders.rivet.yaml", BY_ID);
        verifying().load().migrate();

        execute(sql);

        assertThatThrownBy(verifying().load()::migrate).hasMessageContaining("ORDERS_CURRENT: " + status);
    }

    @Test
    void catchesAVersionThatWasRecordedWithoutRunning() {
        write("V1__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);

        assertThatThrownBy(verifying().skipExecutingMigrations(true).load()::migrate)
                .hasMessageContainingAll("the database is at", "V1__orders");
    }

    @Test
    void pendingMigrationsAreNoDrift() {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);
        write("V3__another.rivet.yaml", BY_ID + "viewName: another");
        write("R__latest.rivet.yaml", BY_ID + "viewName: latest");

        for (String target : new String[] {"next", "1", "current", "2"}) {
            verifying().table("my history").target(target).load().migrate();
        }

        assertThat(views()).containsExactly("LATEST", "ORDERS_CURRENT");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aRepeatableMigrationThatAwaitsItsRerunIsNoDrift() {
        write("R__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        write("R__orders.rivet.yaml", BY_TENANT_AND_ID);
        write("V1__other.sql", "SELECT 1");

        assertThat(verifying().target("next").load().migrate().migrationsExecuted)
                .isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void anOlderReleaseStillStartsOnANewerDatabase() throws IOException {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        Files.delete(folder.resolve("V2__key.rivet.yaml"));

        verifying().load().migrate();

        assertThat(warnings)
                .isNotEmpty()
                .allSatisfy(warning -> assertThat(warning).contains("newer view migrations", "ORDERS_CURRENT"));
    }

    @Test
    void aNewColumnInTheLogOnlyWarns() {
        write("V1__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        execute("ALTER TABLE orders__changes ADD COLUMN note VARCHAR");

        verifying().load().migrate();

        assertThat(warnings).singleElement().asString().containsIgnoringCase("note");
    }

    @Test
    void findingNothingToVerifyWarns() {
        verifying().load().migrate();

        assertThat(warnings).singleElement().asString().contains("no view migrations");
    }
}
