package dev.rivetviews.project.internal.command;

import static dev.rivetviews.project.internal.command.Sandbox.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import dev.rivetviews.definition.Engine;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest extends InSandbox {
    private static String orders(String keys) {
        return "{<<: " + ORDERS + (keys == null ? "" : ", " + keys) + "}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                                      | primaryKey: [t, id]         | true  | primary key (id) → (t, id)      | key-only deletes
            primaryKey: [t, id]       |                             | true  | primary key (t, id) → (id)      | merge
            primaryKey: [t, id]       | primaryKey: [id, t]         | false | primary key (t, id) → (id, t)   | stay the same
                                      | engine: mysql               | true  | engine postgres → mysql         | snapshot without positions
                                      | engine: mysql, previousEngines: [] | true | engine postgres → mysql   | makes reads fail
                                      | previousEngines: [oracle]   | false | previous engines none → (oracle) | readable
                                      | mode: changelog, engine: ~  | true  | mode cdc → changelog            | new rule
            mode: incremental, engine: ~, cursorColumn: a | mode: incremental, engine: ~, cursorColumn: b | true | cursor (a) → (b) | latest
                                      | changesTableName: other     | true  | log orders__changes → other     | new log
                                      | epochColumn: e              | true  | epoch column none → (e)         | latest
                                      | tieBreakers: [a]            | false | tie-breakers none → (a)         | tied
            tieBreakers: [a]          | tieBreakers: [b, a]         | true  | tie-breakers (a) → (b, a)       | latest
                                      | tombstones: hidden          | true  | tombstones as-logged → hidden   | Deleted keys
            columns: [id]             | columns: [id, v]            | false | columns appended (v)            | NULL
            columns: [id, v]          | columns: [id]               | true  | columns removed (v)             | fail
            columns: [id, v]          | columns: [v, id]            | true  | columns reordered               | position
                                      | columns: [id]               | true  | columns all of the log's → (id) | fail
            columns: [id]             |                             | true  | columns (id) → all of the log's | visible
                                      | remarks: Hello              | false | remarks changed                 | stay the same
                                      | revision: 1                 | false | revision 0 → 1                  | again
            secure: true              |                             | true  | secure true → false             | functions
            columns: [{name: id, type: int}] | columns: [{name: id, type: int}], createChangesTable: ${ci} | false | createChangesTable false → ${ci} | stay the same
            """)
    void namesTheChangeAndItsConsequence(
            String before, String after, boolean breaking, String summary, String consequence) {
        box.views(orders(before)).generate().views(orders(after));

        JsonArray changes = box.run("plan", "--output", "json", "--fail-on", "breaking")
                .exits(breaking ? 1 : 0)
                .json()
                .getAsJsonArray("changes");

        JsonArray differences = changes.get(0).getAsJsonObject().getAsJsonArray("differences");
        assertThat(differences.asList()).hasSize(1);
        assertThat(differences.get(0).getAsJsonObject().get("summary").getAsString())
                .isEqualTo(summary);
        assertThat(differences.get(0).getAsJsonObject().get("consequence").getAsString())
                .contains(consequence);
        assertThat(box.generate().migrations()).hasSize(2);
        box.run("check").exits(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mode: CDC, tombstones: as-logged, revision: 0, format: 1, viewName: orders_current",
                "engine: PostgreSQL",
                "primaryKey: ID",
                "tableName: ORDERS",
                "index: true",
                "warehouse: snowflake",
                "columns: [{name: id, type: string}]"
            })
    void whatMovesNeitherChecksumNorScriptIsNoMigration(String keys) {
        String defaults = "defaults: {columns: [{name: id, type: int}]}\n";
        box.project("snowflake", "flyway", defaults + "views: [" + ORDERS + "]").generate();
        box.project("snowflake", "flyway", defaults + "views: [" + orders(keys) + "]");

        assertThat(box.run("plan").exits(0).out()).startsWith("No changes");
    }

    @Test
    void showsAUnifiedDiffAndWritesNothing() {
        Map<String, String> before = box.views(ORDERS)
                .generate()
                .views(orders("primaryKey: [tenant_id, id]"))
                .files();

        assertThat(box.run("plan").exits(0).out())
                .contains("orders: V2__orders_key.rivet.yaml", "@@ -", "1 migration to write, 1 breaking.")
                .containsPattern("(?m)^\\+.*tenant_id");
        assertThat(box.run("plan", "--output", "markdown").exits(0).out())
                .contains("- **Breaking:** `primary key (id) → (tenant_id, id)`", "```diff");
        assertThat(box.files()).isEqualTo(before);
    }

    @Test
    void enginesCarryForwardAndAReturnNeedsADecision() throws SQLException {
        box.views(orders("engine: mysql"))
                .generate()
                .views(ORDERS)
                .generate()
                .views(orders("engine: oracle"))
                .generate();
        box.views(orders("engine: oracle, viewName: renamed")).generate("--allow-drop");
        assertThat(box.desired().get(0).previousEngines()).containsExactly(Engine.MYSQL, Engine.POSTGRES);

        assertThat(box.views(orders("viewName: renamed"))
                        .run("generate")
                        .exits(2)
                        .err())
                .contains("renamed returns to postgres", "epochColumn");
        assertThat(box.views(orders("viewName: renamed, epochColumn: e"))
                        .desired()
                        .get(0)
                        .previousEngines())
                .containsExactly(Engine.MYSQL, Engine.ORACLE);
        assertThat(box.views(orders("viewName: renamed, changesTableName: fresh"))
                        .desired()
                        .get(0)
                        .previousEngines())
                .isEmpty();
        assertThat(box.views(orders("viewName: renamed, previousEngines: []"))
                        .desired()
                        .get(0)
                        .previousEngines())
                .isEmpty();
    }

    @Test
    void aLocationThatBecomesAPlaceholderIsDroppedFirstAndKeepsItsEngines() {
        box.views(orders("schemaName: dw, engine: mysql"))
                .generate()
                .views(orders("schemaName: ${dw}"))
                .generate("--allow-drop");

        assertThat(box.migrations()).endsWith("V2__orders_drop.rivet.yaml", "V3__orders_create.rivet.yaml");
        assertThat(box.read("db/V3__orders_create.rivet.yaml")).contains("previousEngines: [mysql]");
    }

    @Test
    void reportsAllProblemsOfAProjectAtOnce() {
        box.project("postgres", "flyway", """
                views:
                  - {tableName: a, primaryKey: [id], engine: mysq}
                  - {tableName: b, engine: mysql}
                  - {tableName: c, primaryKey: [id], engine: mysql}
                  - {tableName: C, primaryKey: [id], engine: mysql}
                  - {tableName: d, primaryKey: [id], engine: mysql, warehouse: h2}
                  - {tableName: e, primaryKey: [id], engine: mysql, createChangesTable: "${ci}"}
                  - {tableName: f, drop: true}
                """);

        assertThat(box.run("generate").exits(2).err().lines())
                .hasSize(6)
                .allMatch(line -> line.contains("rivet-views.yaml:"));
        assertThat(box.files()).containsOnlyKeys("rivet-views.yaml");
    }
}
