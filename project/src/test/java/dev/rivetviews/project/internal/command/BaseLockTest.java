package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plan of a branch that has generated its migrations already. */
class BaseLockTest extends InSandbox {
    private static final String A = "{tableName: a, primaryKey: [id], engine: mysql}";
    private static final String B = "{tableName: b, primaryKey: [id], engine: mysql}";

    @ParameterizedTest
    @ValueSource(strings = {"flyway", "liquibase", "sql"})
    void anAddedMigrationIsShownExactlyAsItWasPlanned(String tool) {
        box.project("h2", tool, "views: [" + A + ", " + B + "]").generate();
        branch();
        JsonArray planned = new JsonArray();
        for (String views : List.of(
                A.replace("[id]", "[tenant, id]") + ", " + B.replace(": b", ": c"),
                A.replace("}", ", remarks: back}"))) {
            box.project("h2", tool, "views: [" + views + "]");
            planned.addAll(box.run("plan", "--output", "json").json().getAsJsonArray("changes"));
            box.generate("--allow-drop");
        }

        JsonObject plan =
                plan("--output", "json", "--fail-on", "breaking").exits(1).json();

        assertThat(planned).hasSize(5);
        assertThat(plan.get("added")).isEqualTo(planned);
        assertThat(plan.getAsJsonArray("changes")).isEmpty();
        assertThat(plan.get("breaking").getAsBoolean()).isTrue();
        assertThat(box.run("plan", "--output", "json", "--fail-on", "breaking")
                        .exits(0)
                        .json()
                        .has("added"))
                .isFalse();
    }

    @Test
    void whatTheBaseHoldsIsNotJudgedAgain() {
        box.views(A).generate().views(A.replace("[id]", "[x]")).generate();
        branch();
        assertThat(plan("--fail-on", "breaking").exits(0).out().strip())
                .isEqualTo("This branch adds no migrations. The migrations match the project.");

        box.views(A.replace("[id]", "[x]"), B).generate();
        assertThat(plan("--fail-on", "breaking").exits(0).out())
                .startsWith("b: V3__b_create.rivet.yaml\n  safe: new view")
                .doesNotContain("V2__");
    }

    @Test
    void addedAndPendingMigrationsAreToldApart() {
        box.views(A).generate();
        branch();
        box.views(A, B).generate().views(A, B.replace("[id]", "[x]"));
        String total = "1 migration added by this branch, 0 breaking. 1 migration to write, 1 breaking.";

        assertThat(plan("--fail-on", "breaking").exits(1).out())
                .containsSubsequence(
                        "b: V2__b_create.rivet.yaml\n", "b: V3__b_key.rivet.yaml (not generated yet)\n", total);
        assertThat(plan("--output", "markdown").exits(0).out())
                .containsSubsequence(
                        total,
                        "`V2__b_create.rivet.yaml`\n",
                        "```diff",
                        "`V3__b_key.rivet.yaml` (not generated yet)\n",
                        "**Breaking:**");
    }

    @Test
    void aMigrationThatWasGeneratedAgainCountsAsAdded() {
        box.views(A).generate().views(A.replace("[id]", "[id, x]")).generate();
        branch();
        box.run("discard", "2").exits(0);
        box.views(A.replace("[id]", "[y]")).generate();

        Sandbox.Run plan = plan("--fail-on", "breaking").exits(1);

        assertThat(plan.out()).contains("primary key (id) → (y)");
        assertThat(plan.err())
                .contains("V2__a_key.rivet.yaml: the base lock holds this migration, but here it is different");
    }

    @Test
    void aStrangersViewThatAnAddedMigrationReplacesIsJudgedWithAUrl() throws SQLException {
        String url = "jdbc:h2:mem:" + UUID.randomUUID();
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(
                    "CREATE TABLE a__changes (__op VARCHAR, __pos VARCHAR, __seq BIGINT, id INT, card VARCHAR)");
            statement.execute("CREATE VIEW a_current AS SELECT id FROM a__changes");
            box.write("base.lock", "lockVersion: 1")
                    .project("h2", "flyway", "views: [" + A + "]")
                    .generate("--url", url);

            assertThat(plan("--fail-on", "breaking", "--url", url).exits(1).out())
                    .contains("1 migration added by this branch, 1 breaking.");
        }
    }

    @Test
    void aBaseThatIsNoLockIsRefused() {
        box.views(A).generate();
        assertThat(plan().exits(2).err()).contains("base.lock");
        box.write("base.lock", "views: []");
        assertThat(plan().exits(2).err()).contains("this is not a lock");
    }

    private void branch() {
        box.write("base.lock", box.read("rivet-views.lock"));
    }

    private Sandbox.Run plan(String... options) {
        return box.run(Stream.concat(Stream.of("plan", "--base-lock", box.path("base.lock")), Stream.of(options))
                .toArray(String[]::new));
    }
}
