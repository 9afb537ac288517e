package dev.rivetviews.project.internal.command;

import static dev.rivetviews.project.internal.command.Sandbox.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.definition.Column;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.script.ViewChange;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a migration takes over from earlier ones and from the live log, and what a discard would lose. */
class CarryOverTest extends InSandbox {
    private static final String META = "__op VARCHAR, __pos VARCHAR, __seq BIGINT, ";
    private final String url = "jdbc:h2:mem:" + UUID.randomUUID();
    private Connection connection;

    @BeforeEach
    void createTheLogs() throws SQLException {
        connection = DriverManager.getConnection(url);
        execute("CREATE TABLE orders__changes (" + META + "id BIGINT, v VARCHAR, note VARCHAR)");
        execute("CREATE TABLE other (" + META + "id BIGINT, total INT)");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private static String orders(String keys) {
        return ORDERS.replace("}", (keys.isEmpty() ? "" : ", ") + keys + "}");
    }

    private Sandbox view(String keys) {
        return view("flyway", keys);
    }

    private Sandbox view(String tool, String keys) {
        return box.project("h2", tool, "views: [" + orders(keys) + "]");
    }

    private List<String> columns() {
        List<Migration> history = box.history();
        return ((ViewChange.Create) history.get(history.size() - 1).change())
                .definition().columns().stream().map(Column::name).toList();
    }

    @Test
    void aHandWrittenListNeverGrowsThroughLaterMigrationsOrARename() {
        box.write("db/V1__orders.rivet.yaml", orders("columns: [id, v]"));
        Sandbox.Run run = view("").run("generate", "--url", url).exits(0);
        assertThat(run.out()).contains("may be outdated");
        assertThat(columns()).containsExactly("id", "v");
        assertThat(run.err()).contains("V1__orders.rivet.yaml", "leaves out (note)");

        view("revision: 1").generate();
        view("revision: 2").generate("--url", url);
        view("viewName: renamed").generate("--allow-drop", "--url", url);
        view("viewName: renamed, revision: 1")
                .generate("--url", url)
                .run("check")
                .exits(0);
        assertThat(columns()).containsExactly("id", "v");

        assertThat(view("viewName: renamed, changesTableName: other")
                        .run("generate")
                        .exits(2)
                        .err())
                .contains("may lack the columns");
        box.generate("--url", url);
        assertThat(columns()).containsExactly("id");
    }

    @Test
    void aHandWrittenListKeepsItsPlaceholder() {
        box.write("db/V1__orders.rivet.yaml", orders("columns: [id, '${c}']"));
        assertThat(view("").run("generate", "--url", url, "--placeholder", "c=v")
                        .exits(0)
                        .out())
                .contains("may be outdated");
        assertThat(box.read("db/V2__orders_outdated.rivet.yaml")).contains("${c}");
    }

    @Test
    void takingAListAwayIsBreakingWithAUrlToo() {
        view("columns: [id, v]").generate();
        assertThat(view("").run("plan", "--url", url, "--fail-on", "breaking")
                        .exits(1)
                        .out())
                .contains("breaking: columns exposed (note)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"changesTableName: other", "changesSchemaName: b", "schemaName: b"})
    void pinsStayWithTheirLog(String move) {
        view("").generate("--url", url);
        assertThat(view(move).run("generate", "--allow-drop").exits(0).err())
                .contains("pinned from its old log are dropped");
        assertThat(columns()).isEmpty();
        box.run("check").exits(0);
    }

    @Test
    void pinsFollowALocationThatBecomesAPlaceholder() {
        view("").generate("--url", url);
        view("schemaName: '${s}'").generate("--allow-drop");
        assertThat(columns()).containsExactly("id", "v", "note");
    }

    @Test
    void onlyAnExplicitUrlRemovesOrRetypesAPin() throws SQLException {
        view("").generate("--url", url);
        execute("ALTER TABLE orders__changes DROP COLUMN note");
        execute("ALTER TABLE orders__changes ALTER COLUMN v DATE");
        box.environment.put("RIVET_VIEWS_URL", url);

        assertThat(view("revision: 1").run("generate").exits(0).err())
                .contains("keeps the column note", "keeps the type string for v, which is date");
        assertThat(box.read("db/V2__orders_revision.rivet.yaml")).contains("{name: v, type: string}", "name: note");
        assertThat(box.run("generate", "--url", url).exits(0).out())
                .contains("columns removed (note)", "column types (v string → date)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flyway", "liquibase", "sql"})
    void aNewTypeAloneIsAMigration(String tool) throws SQLException {
        view(tool, "").generate("--url", url);
        execute("ALTER TABLE orders__changes ALTER COLUMN v DATE");
        assertThat(box.run("generate", "--url", url).exits(0).out()).contains("column types (v string → date)");
        assertThat(box.generate("--url", url).migrations()).hasSize(2);
        box.run("check").exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "columns: [id]", "createChangesTable: '${ci}'"})
    void aLogThatThePreflightWouldRefuseStopsGenerate(String keys) throws SQLException {
        execute("ALTER TABLE orders__changes DROP COLUMN __op");
        execute("ALTER TABLE orders__changes ALTER COLUMN __seq VARCHAR");
        assertThat(view(keys).run("generate", "--url", url).exits(2).err())
                .contains("has no column __OP", "must be an integer");
        assertThat(box.migrations()).isEmpty();
    }

    @Test
    void aListedViewNeedsNeitherItsLogNorItsLocationYet() {
        assertThat(view("columns: [id], changesTableName: later")
                        .run("generate", "--url", url)
                        .exits(0)
                        .err())
                .contains("does not exist");
        assertThat(view("columns: [id], changesSchemaName: '${s}'")
                        .run("generate", "--url", url)
                        .exits(0)
                        .err())
                .contains("was not checked");
    }

    @Test
    void namesAColumnThatNoPortableTypeFits() throws SQLException {
        execute("ALTER TABLE orders__changes ADD tags VARCHAR ARRAY");
        assertThat(view("createChangesTable: true")
                        .run("plan", "--url", url)
                        .exits(2)
                        .err())
                .contains("No portable type fits (tags ", "ARRAY")
                .doesNotContain("--url");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flyway", "liquibase", "sql"})
    void aDiscardNamesTheEnginesAndPinsThatItLoses(String tool) {
        view(tool, "").replace("rivet-views.yaml", "postgres", "mysql").generate("--url", url);
        view(tool, "").generate();
        assertThat(box.run("discard", "2").exits(0).err()).isEmpty();

        assertThat(box.generate().run("discard", "1").exits(0).err())
                .contains("previousEngines: [mysql]", "pins id, v, note for orders_current");
    }

    @Test
    void aDiscardAfterAMergeNamesTheLostPinAndTheFileThatNeedsIt() throws SQLException {
        view("").generate("--url", url);
        Map<String, String> main = view("revision: 1").generate().files();
        box.run("discard", "2").exits(0);
        execute("ALTER TABLE orders__changes ADD tier INT");
        view("").generate("--url", url).write("db/V3__tiers.sql", "SELECT tier FROM orders_current");
        main.forEach(box::write);
        box.write("base.lock", box.read("rivet-views.lock")).write("rivet-views.lock", "<<<<<<< HEAD\n");

        Sandbox.Run run = box.run("discard", "2", "--base-lock", box.path("base.lock"), "--output", "json")
                .exits(0);

        assertThat(run.err()).contains("V2__orders_columns.rivet.yaml pins tier for", "V3__tiers.sql ran after");
        assertThat(run.json().getAsJsonArray("lost")).hasSize(1);
        box.generate("--url", url);
        assertThat(columns()).containsExactly("id", "v", "note", "tier");
    }

    @Test
    void aKeyThatTheModeOrTheWarehouseIgnoresIsNotBreaking() {
        String view = "views: [{tableName: t, primaryKey: id, mode: incremental, cursorColumn: c, %s}]";
        box.project("h2", "flyway", view.formatted("secure: true")).generate();
        assertThat(box.project("h2", "flyway", view.formatted("tombstones: hidden, remarks: x"))
                        .run("plan", "--fail-on", "breaking")
                        .exits(0)
                        .out())
                .contains("remarks changed")
                .doesNotContain("tombstones");
    }
}
