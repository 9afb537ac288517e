package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Today's code plays a release that corrects the SQL. The release before it is played by rewriting all that holds SQL or
 * its fingerprint: the view, its stamp, the lock and the note beside the history's row.
 */
class LaterReleaseTest {
    private static final String VIEW = "views: [{tableName: t, primaryKey: id, engine: postgres, columns: [id, v]%s}]";
    private static final String EARLIER = "e".repeat(64);

    @ParameterizedTest
    @CsvSource({"FLYWAY, false", "LIQUIBASE, false", "FLYWAY, true", "LIQUIBASE, true"})
    void correctedSqlBecomesTheNextMigration(Tool tool, boolean raisesRevision, @TempDir Path folder) throws Exception {
        Checkout project = new Checkout(folder, tool).project("postgres", VIEW.formatted(""));
        try (Scratch database = TestEngine.POSTGRES.open()) {
            database.execute("CREATE TABLE t__changes (__op text, __pos text, __seq bigint, id int, v text)");
            database.insert("t__changes", row("insert", "{\"lsn\":\"0/1\"}", 0, 1, "a"), row("odd", "?", 0, 2, "b"));
            project.run(0, "generate");
            project.deploy(database, Map.of());
            asTheEarlierReleaseLeftIt(project, database);

            assertThat(project.deploy(database, Map.of())).isOne();
            assertThat(verify(1, project, database)).contains("t_current: outdated", "1 problem");
            assertThat(project.run(1, "check")).contains("outdated");
            project.project("postgres", VIEW.formatted(raisesRevision ? ", revision: 2" : ""))
                    .run(0, "generate");
            project.run(0, "check");
            assertThat(verify(1, project, database)).contains("t_current: pending");

            assertThatThrownBy(() -> project.deploy(database, Map.of()))
                    .hasStackTraceContaining("so it stays as it is");
            assertThat(database.read("t_current")).hasSize(2);

            database.execute("DELETE FROM t__changes WHERE id = 2");
            assertThat(project.deploy(database, Map.of())).isEqualTo(2);
            assertThat(database.read("t_current")).containsExactly(row(false, 1, "a"));
            assertThat(verify(0, project, database)).contains("t_current: current");
        }
    }

    private static void asTheEarlierReleaseLeftIt(Checkout project, Scratch database) throws Exception {
        String stamp = (String) database.rows("SELECT obj_description('t_current'::regclass)")
                .get(0)
                .get(0);
        String today = stamp.replaceFirst(".*fingerprint=(\\w+).*", "$1");
        database.execute("CREATE OR REPLACE VIEW t_current AS SELECT false AS __is_deleted, id, v FROM t__changes");
        database.execute("COMMENT ON VIEW t_current IS '" + stamp.replace(today, EARLIER) + "'");
        database.execute((project.tool() == Tool.FLYWAY
                        ? "UPDATE flyway_schema_history SET script = replace(script, '%s', '%s')"
                        : "UPDATE databasechangelog SET comments = replace(comments, '%s', '%s')")
                .formatted(today, EARLIER));
        project.replace("rivet-views.lock", today, EARLIER);
    }

    private static String verify(int exitCode, Checkout project, Scratch database) {
        return project.run(exitCode, "verify", "--url", Checkout.withLogin(database));
    }
}
