package dev.rivetviews.flyway;

import static dev.rivetviews.flyway.JavaMigrationTest.keyed;
import static dev.rivetviews.flyway.RivetDedupViewMigration.versioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every deploy checks, although no callback is configured. */
class DeployChecksTest extends Project {
    private static final String V1 = "V1__orders.rivet.yaml";

    private FluentConfiguration unnamed() {
        return unnamed(getClass().getClassLoader());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noViewMigrationRunsUnderAConfigurationThatWouldPassWithoutTheJar(boolean validate) {
        write(V1, BY_ID);

        assertThatThrownBy(unnamed().validateOnMigrate(validate).load()::migrate)
                .hasMessageContainingAll("does not name Rivet Views", "dev.rivetviews.flyway.RivetViewsResolver");
        assertThat(views()).isEmpty();

        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);

        assertThat(unnamed().load().migrate().success).isTrue();
        assertThat(warnings).singleElement().asString().contains("does not name Rivet Views");
    }

    @Test
    void norDoesAScannedClassWhichFlywayWouldSkip() {
        assertThatThrownBy(unnamed()
                        .locations("classpath:dev/rivetviews/flyway/scanned")
                        .load()::migrate)
                .hasMessageContaining("does not name Rivet Views");
    }

    @Test
    void anyOfOurClassesInTheConfigurationWillDo() {
        write(V1, BY_ID);
        unnamed().callbacks("dev.rivetviews.flyway.RivetVerifyCallback").load().migrate();
        unnamed()
                .javaMigrations(versioned("2", "key", keyed("tenant", "id")))
                .load()
                .migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThatThrownBy(() -> unnamed()
                        .callbacks("dev.rivetviews.flyway.NotOnTheClassPath")
                        .load()
                        .migrate())
                .hasMessageContaining("NotOnTheClassPath");
    }

    @Test
    void aDeployWithoutViewsNeedsNoSetUp() {
        write("V1__other.sql", "SELECT 1");

        assertThat(unnamed().load().migrate().migrationsExecuted).isOne();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theApplicationsOwnCallbacksStillRun() {
        List<Event> events = new ArrayList<>();
        write(V1, BY_ID);
        Flyway flyway = configure()
                .callbacks(new BaseCallback() {
                    @Override
                    public void handle(Event event, Context context) {
                        events.add(event);
                    }
                })
                .load();

        flyway.migrate();
        flyway.migrate();

        assertThat(events).filteredOn(Event.AFTER_MIGRATE::equals).hasSize(2);
        assertThat(flyway.getConfiguration().getCallbacks()).hasSize(2);
    }

    @Test
    void anEditThatRepairHidFailsEveryDeployUntilANewVersion() {
        write(V1, BY_ID);
        flyway().migrate();
        write(V1, BY_TENANT_AND_ID);
        flyway().repair();

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll("ORDERS_CURRENT", V1, "repair does not fix this");
        assertThatThrownBy(configure()
                        .skipDefaultCallbacks(true)
                        .skipDefaultResolvers(true)
                        .load()::migrate)
                .hasMessageContaining("edited after it ran");

        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @Test
    void soDoesARepairedJavaMigration() {
        configure().javaMigrations(versioned("1", "orders", keyed("id"))).load().migrate();
        Flyway edited = configure()
                .javaMigrations(versioned("1", "orders", keyed("tenant", "id")))
                .load();
        edited.repair();

        assertThatThrownBy(edited::migrate).hasMessageContaining("edited after it ran");
    }

    @Test
    void soDoesAVersionThatWasRecordedWithoutRunning() {
        write(V1, BY_ID);
        flyway().migrate();
        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);

        assertThatThrownBy(configure().skipExecutingMigrations(true).load()::migrate)
                .hasMessageContainingAll("V2__key", "recorded without running");
    }

    @Test
    void anOlderInstanceStillStarts() throws IOException {
        write(V1, BY_ID);
        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);
        flyway().migrate();
        Files.delete(folder.resolve("V2__key.rivet.yaml"));

        assertThat(flyway().migrate().success).isTrue();
        assertThat(warnings).singleElement().asString().contains("newer view migrations");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1", "CREATE VIEW orders_current AS SELECT 1 AS one"})
    void aBaselineMayNotSkipAViewThatIsNotThere(String before) {
        execute(before);
        write(V1, BY_ID);

        assertThatThrownBy(configure().baselineVersion("1").load()::migrate)
                .hasMessageContainingAll(V1, "baselineVersion=0");
        assertThat(rows("SELECT 1 FROM information_schema.tables WHERE table_name = 'flyway_schema_history'"))
                .isEmpty();

        configure().baselineVersion("1").load().baseline();
        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(V1, "ORDERS_CURRENT");
    }

    @Test
    void aBaselineMaySkipAViewThatMatchesOrThatALaterVersionMakes() {
        write(V1, BY_ID);
        flyway().migrate();
        assertThat(configure().table("same").baselineVersion("1").load().migrate().migrationsExecuted)
                .isZero();

        write(V1, BY_TENANT_AND_ID);
        Flyway another = configure().table("another").baselineVersion("1").load();
        assertThatThrownBy(another::migrate).hasMessageContainingAll("baselineVersion=0", "another definition");

        write("V2__key.rivet.yaml", BY_TENANT_AND_ID);
        another.migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThat(warnings).isEmpty();
    }
}
