package dev.rivetviews.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The digest leaves locations out, so the stamp has a mark of its own for a log that is not beside its view. */
class MovedLogTest {
    private static final String FILE = "V1__t.rivet.yaml";

    @Test
    void aDeployFailsOnAnEditedLocationButNotOnASchemaThatWasRenamed(@TempDir Path folder) throws Exception {
        Checkout project = new Checkout(folder, Tool.FLYWAY)
                .write(
                        FILE,
                        "{tableName: t, changesSchemaName: raw, primaryKey: id, mode: incremental, cursorColumn: n, columns: [id, n]}");
        try (Scratch database = TestEngine.POSTGRES.open()) {
            database.execute("CREATE SCHEMA raw");
            database.execute("CREATE TABLE raw.t__changes (id int, n int)");
            Flyway flyway = Flyway.configure()
                    .dataSource(database.dataSource())
                    .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                    .locations("filesystem:" + folder)
                    .load();
            flyway.migrate();

            project.replace(FILE, "raw", "landing");
            flyway.repair();
            assertThatThrownBy(flyway::migrate).hasMessageContaining("its stamp is that of another definition");

            database.execute("ALTER SCHEMA raw RENAME TO landing");
            assertThat(flyway.migrate().migrationsExecuted).isZero();
        }
    }
}
