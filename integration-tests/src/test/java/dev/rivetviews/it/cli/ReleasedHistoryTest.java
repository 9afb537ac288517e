package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each folder under {@code released} is what a user had with that release: a project, its lock and migrations, and a
 * dump of the H2 database with the host's history and the stamped views. They are never regenerated.
 */
class ReleasedHistoryTest {
    static final Map<String, String> PLACEHOLDERS = Map.of("analytics", "PUBLIC");

    @ParameterizedTest
    @CsvSource({
        "0.1.0, FLYWAY, \"flyway_schema_history\", 3",
        "0.1.0, LIQUIBASE, databasechangelog, 3",
        "0.2.0, FLYWAY, \"flyway_schema_history\", 5",
        "0.2.0, LIQUIBASE, databasechangelog, 5"
    })
    void stillValidatesAndCanBeContinued(
            String release, Tool tool, String historyTable, int views, @TempDir Path folder) throws Exception {
        Checkout checkout = new Checkout(folder, tool);
        Path stored = Checkout.RESOURCES.resolve("released/" + release + "/" + Choices.text(tool));
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                checkout.write(stored.relativize(file).toString(), Files.readString(file));
            }
        }
        try (Scratch scratch = TestEngine.H2.open()) {
            scratch.execute(checkout.read("h2.sql"));
            String checksums = "SELECT " + (tool == Tool.FLYWAY ? "\"checksum\"" : "md5sum") + " FROM " + historyTable;
            List<List<Object>> history = scratch.rows(checksums);

            assertThat(checkout.run(1, "check")).contains("outdated").doesNotContain("edited");
            int applied = checkout.deploy(scratch, PLACEHOLDERS);
            assertThat(scratch.rows(checksums)).containsExactlyInAnyOrderElementsOf(history);
            assertThat(checkout.run(
                            0,
                            "verify",
                            "--url",
                            scratch.url(),
                            "--user",
                            scratch.user(),
                            "--placeholder",
                            "analytics=PUBLIC"))
                    .contains(views + " views, 0 problems");
            assertThat(scratch.read("orders_current"))
                    .containsExactlyInAnyOrder(row(false, 1, "a", "new"), row(false, 1, "b", "other"));

            checkout.replace("rivet-views.yaml", "[tenant, id]", "[id]").run(0, "generate");
            checkout.run(0, "check");
            assertThat(checkout.deploy(scratch, PLACEHOLDERS)).isEqualTo(applied + views - 1);
            assertThat(scratch.read("orders_current")).containsExactly(row(false, 1, "a", "new"));
        }
    }
}
