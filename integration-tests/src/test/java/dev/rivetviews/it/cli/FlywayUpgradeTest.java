package dev.rivetviews.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.flyway.RivetDedupViewMigration;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes each Flyway project that a release left to today's jar. */
class FlywayUpgradeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.1.0, H2, V5__orders_key", "0.2.0, H2, V1__orders_create", "0.2.0, POSTGRES, V6__orders_key"})
    void theFirstDeployRunsNothingAndThenAnEditIsSeen(String release, TestEngine engine, String last) throws Exception {
        try (Released released = Released.restore(release, engine, Tool.FLYWAY, folder)) {
            Flyway flyway = released.flyway().load();
            List<List<Object>> checksums = released.checksums();
            String file = "db/migration/" + last + ".rivet.yaml";

            flyway.validate();
            assertThat(flyway.migrate().migrationsExecuted).isZero();
            flyway.repair();
            flyway.validate();
            assertThat(released.checksums()).isEqualTo(checksums);

            released.checkout().replace(file, "[tenant, id]", "[id]");
            assertThatThrownBy(flyway::validate).hasMessageContaining("checksum mismatch");
            flyway.repair();
            assertThatThrownBy(flyway::migrate).hasMessageContainingAll(last, "edited after it ran");

            released.checkout().replace(file, "primaryKey: [id]", "primaryKey: [tenant, id]");
            assertThat(flyway.migrate().migrationsExecuted).isZero();
        }
    }

    @Test
    void soIsAnEditOfAJavaMigration() throws Exception {
        try (Released released = Released.restore("0.2.0", TestEngine.POSTGRES, Tool.FLYWAY, folder)) {
            released.deploy();

            Flyway edited = released.flyway()
                    .javaMigrations(
                            RivetDedupViewMigration.versioned(
                                    "1.1",
                                    "notes",
                                    Released.javaView("notes").primaryKey("v").build()),
                            RivetDedupViewMigration.repeatable(
                                    "tags", Released.javaView("tags").build()))
                    .load();

            assertThatThrownBy(edited::migrate).hasMessageContaining("checksum mismatch for migration version 1.1");
        }
    }
}
