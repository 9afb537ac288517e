package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line reads a folder as Liquibase runs it. */
class LiquibaseReadingTest {
    private static final String VIEW = "{tableName: t, primaryKey: [id], engine: postgres}";
    private static final String WIDER = VIEW.replace("[id]", "[v, id]");

    private final Scratch db = TestEngine.H2.open();
    private Checkout project;

    @BeforeEach
    void load(@TempDir Path folder) {
        project = new Checkout(folder, Tool.LIQUIBASE);
        db.createLog("t__changes", Scratch.CDC_COLUMNS);
        db.insert(
                "t__changes",
                row("insert", "{\"lsn\":\"0/1\"}", 0, 1, "old"),
                row("update", "{\"lsn\":\"0/2\"}", 0, 1, "new"));
    }

    @AfterEach
    void close() {
        db.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"runOrder: last", "runAlways: true", "alwaysRun: true"})
    void checkRefusesAChangesetThatUndoesAGeneratedOne(String attribute) throws Exception {
        changeSet("001-t.yaml", "labels: a", VIEW)
                .project("h2", "views: [" + WIDER + "]")
                .run(0, "generate");
        changeSet("001-t.yaml", attribute, VIEW).deploy(db, Map.of());
        if (attribute.startsWith("runOrder")) {
            project.deploy(db, Map.of());
            assertThat(db.read("t_current")).containsExactly(row(false, 1, "new"));
        } else {
            assertThatThrownBy(() -> project.deploy(db, Map.of())).hasMessageContaining("would overrule");
            assertThat(db.read("t_current")).hasSize(2);
        }

        assertThat(project.run(2, "check")).contains("001-t.yaml");
    }

    @Test
    void theNextDaysChangelogCanReadTheView() throws Exception {
        project.write("db/migration/2026-03-14-init.yaml", "databaseChangeLog: []")
                .project("h2", "views: [" + VIEW + "]")
                .run(0, "generate");
        project.write(
                        "db/migration/2026-03-15-report.yaml",
                        "databaseChangeLog: [changeSet: {id: r, author: a, changes: [sql: {sql: CREATE VIEW report AS SELECT v FROM t_current}]}]")
                .deploy(db, Map.of());

        assertThat(db.read("report")).containsExactly(row("new"));
    }

    @Test
    void twoProjectsWithEqualFileNamesShareAChangelog() throws Exception {
        for (String schema : List.of("a", "b")) {
            db.execute("CREATE SCHEMA " + schema);
            Checkout own = new Checkout(project.root().resolve("db/migration/" + schema), Tool.LIQUIBASE);
            own.project(
                            "h2",
                            "defaults: {schemaName: " + schema + ", changesSchemaName: " + db.schemaName()
                                    + "}\nviews: [" + VIEW + "]")
                    .run(0, "generate");
            assertThat(own.migrations()).containsExactly("0001-t-create.yaml");
            Files.delete(own.root().resolve("rivet-views.yaml"));
        }

        assertThat(project.deploy(db, Map.of())).isEqualTo(2);
        assertThat(db.rows("SELECT v FROM a.t_current UNION ALL SELECT v FROM b.t_current"))
                .containsExactly(row("new"), row("new"));
    }

    @Test
    void verifyAndAuditFollowTheConnectionsDbmsAndKeepRemarksAsText() throws Exception {
        changeSet("1.yaml", "dbms: h2", VIEW.replace("}", ", remarks: 'In ${currency}'}"));
        changeSet("2.yaml", "dbms: snowflake", WIDER.replace("t,", "t, tieBreakers: [absent],"))
                .project("snowflake", "")
                .deploy(db, Map.of());

        assertThat(project.run(0, "verify", "--url", db.url(), "--user", db.user()))
                .contains("1 view, 0 problems");
        project.run(0, "audit", "--url", db.url(), "--user", db.user());
    }

    @Test
    void hiddenFilesCount() throws Exception {
        changeSet(".t.yaml", "labels: a", VIEW).project("h2", "views: [" + VIEW + "]");
        assertThat(project.run(1, "check")).startsWith("t: may be outdated").contains(".t.yaml");
        assertThat(project.deploy(db, Map.of())).isEqualTo(1);

        project.write("db/migration/._0001-t.yaml", "\0\5\26\7\0\2\0\0Mac OS X");
        assertThatThrownBy(() -> project.deploy(db, Map.of())).hasMessageContaining("._0001-t.yaml");
        assertThat(project.run(1, "check")).contains("._0001-t.yaml: is macOS metadata");
    }

    private Checkout changeSet(String file, String attribute, String view) throws IOException {
        return project.write(
                "db/migration/" + file,
                "databaseChangeLog: [changeSet: {id: a, author: a, " + attribute + ", changes: [createRivetDedupView: "
                        + view + "]}]");
    }
}
