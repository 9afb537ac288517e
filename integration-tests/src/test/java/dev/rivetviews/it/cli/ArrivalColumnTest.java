package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loader's own arrival column decides between rows that tie. */
class ArrivalColumnTest {
    private static final String EVENTS = "views: [{tableName: t, primaryKey: [id], mode: events, orderBy: [n]%s}]";

    @AutoClose
    private final Scratch warehouse = TestEngine.H2.open();

    private Checkout project;

    @BeforeEach
    void start(@TempDir Path folder) {
        project = new Checkout(folder, Tool.FLYWAY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"_rivet_exported_at", "_dlt_load_id", "_airbyte_extracted_at"})
    void generateAddsItAndLaterRunsKeepIt(String arrival) throws Exception {
        warehouse.createLog("t__changes", "id: int", "n: int", "v: text", arrival + ": int");
        warehouse.insert("t__changes", row(1, 5, "b", 10), row(1, 5, "c", 9), row(2, 5, "c", 9), row(2, 5, "b", 10));
        project.project("h2", EVENTS.formatted(", excludeColumns: [" + arrival + "]"));

        assertThat(withUrl("generate")).contains("1 migration written");
        project.deploy(warehouse, Map.of());

        assertThat(warehouse.read("t_current")).containsExactlyInAnyOrder(row(false, 1, 5, "b"), row(false, 2, 5, "b"));
        assertThat(project.run(0, "plan")).contains("No changes");
        assertThat(withUrl("plan")).contains("No changes");
        project.run(0, "check");
    }

    @Test
    void aViewThatExistsGainsItAndAnEmptyListTakesItAway() throws Exception {
        warehouse.createLog("t__changes", "id: int", "n: int", "_dlt_load_id: int");
        project.project("h2", EVENTS.formatted(", columns: [id, n]")).run(0, "generate");

        assertThat(withUrl("generate")).contains("none → (_dlt_load_id)");
        project.project("h2", EVENTS.formatted(", columns: [id, n], tieBreakers: []"));
        assertThat(withUrl("generate")).contains("(_dlt_load_id) → none");
    }

    @Test
    void itIsNotAddedWhereItRanksAlreadyOrWouldMakeVersions() throws Exception {
        warehouse.createLog("t__changes", "id: int", "n: int", "_dlt_load_id: int");
        project.project("h2", """
                defaults: {tableName: t, primaryKey: [id], mode: events, orderBy: [n]}
                views: [{viewName: a, orderBy: [_dlt_load_id]}, {viewName: b, tieBreakers: [id]}, {viewName: c, history: true, orderBy: [n]}]""");

        withUrl("generate");

        assertThat(project.migrations()).hasSize(3);
        for (String migration : project.migrations()) {
            assertThat(project.read("db/migration/" + migration)).doesNotContain("tieBreakers: [_dlt");
        }
    }

    @Test
    void initWritesIt() throws Exception {
        warehouse.createLog(
                "t__changes", "_change_type: text", "_commit_version: int", "id: int", "_dlt_load_id: text");
        withUrl("init");
        assertThat(project.read("rivet-views.yaml")).contains("tieBreakers: [_dlt_load_id]");
    }

    private String withUrl(String command) {
        return project.run(0, command, "--url", Checkout.withLogin(warehouse));
    }
}
