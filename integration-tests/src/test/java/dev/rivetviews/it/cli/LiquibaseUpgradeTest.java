package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Host;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import liquibase.changelog.ChangeLogParameters;
import liquibase.command.CommandScope;
import liquibase.database.Database;
import liquibase.database.DatabaseFactory;
import liquibase.database.jvm.JdbcConnection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes each Liquibase project that 0.1 and 0.2 left through the whole upgrade, and back. */
class LiquibaseUpgradeTest {
    private static final String FIRST = "db/migration/0001-orders-create.yaml";
    private static final String PRICES = "db/migration/0006-prices.yaml";
    private static final String NOTES = "db/migration/0007-notes.yaml";

    /** What PostgreSQL holds for the views, each with the text that defines it. Index names and dollar quotes differ by deploy. */
    private static final String OBJECTS = """
            SELECT coalesce(substring(pg_get_indexdef(oid) FROM ' ON .*'), relname) FROM pg_class
            WHERE relnamespace::regnamespace::text !~ '^(pg_|information_schema)'
            UNION ALL SELECT proname || ' ' || regexp_replace(prosrc, '[$][a-z0-9]+[$]', '', 'g') FROM pg_proc
            WHERE pronamespace::regnamespace::text !~ '^(pg_|information_schema)'
            UNION ALL SELECT pg_get_triggerdef(oid) FROM pg_trigger
            UNION ALL SELECT viewname || ' ' || definition FROM pg_views WHERE schemaname !~ '^(pg_|information_schema)'
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.1.0, H2, 3", "0.2.0, H2, 5", "0.2.0, POSTGRES, 7"})
    void validatesIsAdoptedRegeneratesAndRollsBack(String release, TestEngine engine, int views) throws Exception {
        try (Released released = Released.restore(release, engine, Tool.LIQUIBASE, folder)) {
            Checkout project = released.checkout();
            Scratch database = released.database();
            List<List<Object>> checksums = released.checksums();
            List<List<Object>> orders = database.read("orders_current");

            run(released, new CommandScope("validate"));
            released.deploy();
            released.deploy();
            assertThat(released.checksums()).isEqualTo(checksums);
            assertThat(database.rows("SELECT id FROM databasechangelog WHERE comments LIKE '[adopted %'"))
                    .hasSameSizeAs(checksums);

            String first = project.read(FIRST);
            project.replace(FIRST, "tableName: orders", "tableName: orders\n            revision: 9");
            assertThatThrownBy(() -> run(released, new CommandScope("validate")))
                    .hasMessageContainingAll("0001-orders-create", "but is now");
            project.write(FIRST, first);

            assertThat(released.verify(1)).contains("outdated");
            project.run(1, "check");
            project.run(0, "generate");
            reissueHandWritten(project);
            project.run(0, "check");
            released.deploy();
            assertThat(released.verify(0)).contains(views + " views, 0 problems");

            assertThat(database.read("orders_current")).containsExactlyInAnyOrderElementsOf(orders);

            // The runOnChange changeset ran again before the new ones, so it stays.
            rollBack(released, released.checksums().size() - checksums.size());
            assertThat(released.checksums()).hasSameSizeAs(checksums).contains(checksums.get(0));
            assertThat(database.read("orders_current")).containsExactlyInAnyOrderElementsOf(orders);
            released.deploy();
            released.verify(0);
        }
    }

    @Test
    void anUpgradedDatabaseHoldsWhatANewOneDoesAndFollowsLoads() throws Exception {
        try (Released released = postgres();
                Scratch fresh = TestEngine.POSTGRES.open()) {
            Scratch database = released.database();
            released.deploy();
            database.insert("orders__changes", row("insert", "{\"lsn\":\"0/5\"}", 0, 2, "a", "before"));
            assertThat(database.rows("SELECT v FROM orders_current WHERE id = 2"))
                    .containsExactly(row("before"));

            released.checkout().run(0, "generate");
            reissueHandWritten(released.checkout());
            released.deploy();
            database.insert("orders__changes", row("update", "{\"lsn\":\"0/6\"}", 0, 2, "a", "after"));
            assertThat(database.rows("SELECT v FROM orders_current WHERE id = 2"))
                    .containsExactly(row("after"));
            assertThat(database.read("note_readers")).hasSize(1);

            released.checkout()
                    .read("postgres.sql")
                    .lines()
                    .filter(line -> line.matches("CREATE TABLE \\w+__changes .*"))
                    .forEach(fresh::execute);
            released.checkout().deploy(fresh, Released.PLACEHOLDERS);
            assertThat(objectsOnlyIn(database, fresh)).as("left over").isEmpty();
            assertThat(objectsOnlyIn(fresh, database)).as("missing").isEmpty();
        }
    }

    @Test
    void theOtherChangesOfAChangesetAreCoveredAndRunOnChangeWaitsForAnEdit() throws Exception {
        try (Released released = postgres()) {
            Checkout project = released.checkout();
            Scratch database = released.database();
            released.deploy();
            assertThat(database.read("price_deploys")).hasSize(2);
            assertThat((String) database.rows("SELECT comments FROM databasechangelog WHERE id = 'notes'")
                            .get(0)
                            .get(0))
                    .endsWith("]The notes, and who may read them");

            project.replace(NOTES, "('ann')", "('bob')");
            assertThatThrownBy(released::deploy).hasMessageContainingAll("::notes::", "but is now");
            project.replace(NOTES, "('bob')", "('ann')");

            project.replace(PRICES, "remarks: Our prices", "remarks: Our prices\n            revision: 1");
            released.deploy();
            released.deploy();
            assertThat(database.read("price_deploys")).hasSize(3);
        }
    }

    @Test
    void anOldChangesetRollsBackBeforeAnyUpdate() throws Exception {
        try (Released released = postgres()) {
            Scratch database = released.database();
            assertThat(database.read("orders_current")).hasSize(2);

            rollBack(released, 1);
            assertThat(database.rows("SELECT v FROM orders_current")).containsExactly(row("new"));

            released.deploy();
            assertThat(database.read("orders_current")).hasSize(2);
        }
    }

    /** Views that the project file does not list are issued again by raising their revision. */
    private static void reissueHandWritten(Checkout project) throws Exception {
        for (String name : project.migrations()) {
            String file = "db/migration/" + name;
            if (project.read(file).contains("runOnChange: true")) {
                project.replace(file, "primaryKey:", "revision: 1\n            primaryKey:");
            } else if (file.equals(NOTES)) {
                project.write("db/migration/0100-notes.yaml", """
                        databaseChangeLog:
                          - changeSet:
                              id: notes-again
                              author: ann
                              changes:
                                - createRivetDedupView:
                                    tableName: notes
                                    schemaName: ${analytics}
                                    primaryKey: [id]
                                    mode: incremental
                                    cursorColumn: version
                                    revision: 1
                        """);
            }
        }
    }

    private static List<List<Object>> objectsOnlyIn(Scratch one, Scratch other) {
        List<List<Object>> objects = new ArrayList<>(one.rows(OBJECTS));
        other.rows(OBJECTS).forEach(objects::remove);
        return objects;
    }

    private Released postgres() throws Exception {
        return Released.restore("0.2.0", TestEngine.POSTGRES, Tool.LIQUIBASE, folder);
    }

    private void rollBack(Released released, int count) throws Exception {
        run(released, new CommandScope("rollbackCount").addArgumentValue("count", count));
    }

    private void run(Released released, CommandScope command) throws Exception {
        released.checkout().write("changelog.yaml", "databaseChangeLog: [includeAll: {path: db/migration}]");
        try (Connection connection = released.database().dataSource().getConnection()) {
            Database database =
                    DatabaseFactory.getInstance().findCorrectDatabaseImplementation(new JdbcConnection(connection));
            ChangeLogParameters parameters = new ChangeLogParameters(database);
            Released.PLACEHOLDERS.forEach(parameters::set);
            command.addArgumentValue("database", database)
                    .addArgumentValue("changelogFile", "changelog.yaml")
                    .addArgumentValue("changelogParameters", parameters)
                    .setOutput(OutputStream.nullOutputStream());
            Host.execute(command, folder);
        }
    }
}
