package dev.rivetviews.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.Map;
import liquibase.Scope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The missing jar is played by misspelling both names that a generated changeset takes from it. */
class LiquibaseWithoutTheJarTest {
    @Test
    void aGeneratedChangesetFailsEvenWhereUnknownChangesAreDropped(@TempDir Path folder) throws Exception {
        Checkout project = new Checkout(folder, Tool.LIQUIBASE)
                .project("h2", "views: [{tableName: t, primaryKey: id, engine: postgres}]");
        project.run(0, "generate");
        String file = "db/migration/" + project.migrations().get(0);
        project.replace(file, "createRivetDedupView", "createUnknownView")
                .replace(file, "dev.rivetviews.liquibase", "dev.unknown");

        try (Scratch database = TestEngine.H2.open()) {
            Scope.ScopedRunner<?> lax = () -> project.deploy(database, Map.of());
            assertThatThrownBy(() -> Scope.child(Map.<String, Object>of("liquibase.changelogParseMode", "LAX"), lax))
                    .hasMessageContaining("ExtensionIsPresent");
            assertThat(database.read("databasechangelog")).isEmpty();
        }
    }
}
