package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each folder under {@code released} is what a user had with that release: a project, its lock and migrations, and a
 * dump of the H2 database with the host's history and the stamped views. They are never regenerated.
 */
class ReleasedHistoryTest {
    @ParameterizedTest
    @CsvSource({
        "0.1.0, H2, FLYWAY, 3, R__stock.rivet.yaml",
        "0.1.0, H2, LIQUIBASE, 3, 0006-stock.yaml",
        "0.2.0, H2, FLYWAY, 5,",
        "0.2.0, H2, LIQUIBASE, 5,"
    })
    void stillValidatesAndIsBroughtToTodaysSql(
            String release, TestEngine engine, Tool tool, int views, String repeatable, @TempDir Path folder)
            throws Exception {
        try (Released released = Released.restore(release, engine, tool, folder)) {
            Checkout checkout = released.checkout();
            List<List<Object>> history = released.checksums();
            released.deploy();

            assertThat(released.checksums()).isEqualTo(history);
            assertThat(checkout.run(1, "check").lines().filter(line -> !line.startsWith("warning")))
                    .isNotEmpty()
                    .allMatch(line -> line.contains(": outdated: "));
            assertThat(released.verify(1).lines().filter(line -> line.contains(": outdated: ")))
                    .hasSize(views);

            checkout.run(0, "generate");
            if (repeatable != null) {
                raiseRevision(checkout, repeatable);
            }
            released.deploy();
            checkout.run(0, "check");
            assertThat(released.verify(0)).contains(views + " views, 0 problems");
            assertThat(released.database().read("orders_current"))
                    .containsExactlyInAnyOrder(row(false, 1, "a", "new"), row(false, 1, "b", "other"));

            checkout.replace("rivet-views.yaml", "[tenant, id]", "[id]").run(0, "generate");
            released.deploy();
            assertThat(released.database().read("orders_current")).containsExactly(row(false, 1, "a", "new"));
        }
    }

    /** These also have an index, a stored result and an envelope. Java migrations and one changeset are not the project's. */
    @ParameterizedTest
    @CsvSource({"FLYWAY, R__prices.rivet.yaml, 0", "LIQUIBASE, 0006-prices.yaml, 1"})
    void soAreItsViewsOnPostgres(Tool tool, String repeatable, int leftOutdated, @TempDir Path folder)
            throws Exception {
        try (Released released = Released.restore("0.2.0", TestEngine.POSTGRES, tool, folder)) {
            released.deploy();
            released.checkout().run(0, "generate");
            raiseRevision(released.checkout(), repeatable);
            released.deploy();
            released.database().insert("orders__changes", row("insert", "{\"lsn\":\"0/5\"}", 0, 2, "a", "loaded"));

            released.checkout().run(0, "check");
            assertThat(released.verify(leftOutdated)).contains("orders_current: current", leftOutdated + " problem");
            assertThat(released.database().rows("SELECT v FROM orders_current WHERE id = 2"))
                    .containsExactly(row("loaded"));
        }
    }

    private static void raiseRevision(Checkout checkout, String file) throws IOException {
        String path = "db/migration/" + file;
        checkout.write(path, checkout.read(path).replaceFirst("(?m)^( *)mode:", "$1revision: 1\n$0"));
    }
}
