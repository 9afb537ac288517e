package dev.rivetviews.project.internal.command;

import static dev.rivetviews.project.internal.command.Sandbox.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.definition.Column;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.script.ViewChange;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandWrittenTest extends InSandbox {
    @Test
    void continuesFromAHandWrittenDefinitionAndLeavesOthersAlone() {
        box.write("db/V1__orders.rivet.yaml", "{tableName: orders, primaryKey: id, engine: mysql, columns: [id, v]}");
        box.write("db/V2__other.rivet.yaml", "{tableName: other, primaryKey: id, engine: mysql}");
        assertThat(box.views(ORDERS.replace("postgres", "mysql"))
                        .run("check")
                        .exits(1)
                        .err())
                .contains("other_current of V2__other.rivet.yaml is hand-written");

        box.views(ORDERS).generate();

        assertThat(box.migrations()).hasSize(3);
        assertThat(box.read("db/V3__orders_engine.rivet.yaml")).contains("previousEngines: [mysql]", "  - id\n  - v\n");
    }

    @Test
    void aCopyOfAGeneratedFileIsHandWritten() {
        box.views(ORDERS)
                .generate()
                .write(
                        "db/V2__mine.rivet.yaml",
                        box.read("db/V1__orders_create.rivet.yaml").replace("tableName: orders", "tableName: mine"));

        box.run("check").exits(0);
        assertThat(box.run("discard", "V1").exits(0).out()).contains("kept V2__mine.rivet.yaml");
        assertThat(box.migrations()).containsExactly("V2__mine.rivet.yaml");
    }

    @Test
    void repeatablesComeLastAndAreNotOverruled() {
        box.write("db/R__orders.rivet.yaml", ORDERS)
                .write("db/V10__b.rivet.yaml", "{drop: true, viewName: b}")
                .write("db/z/V9__a.rivet.yaml", "{drop: true, viewName: a, schemaName: ${s}}");

        assertThat(box.views(ORDERS).history())
                .map(Migration::label)
                .containsExactly("z/V9__a.rivet.yaml", "V10__b.rivet.yaml", "R__orders.rivet.yaml");
        assertThat(box.history().get(0).change().location().schema()).isEqualTo("value_of_s");
        box.run("check").exits(0);
        assertThat(box.views(ORDERS.replace("[id]", "[a]"))
                        .run("generate")
                        .exits(2)
                        .err())
                .contains("defined differently by R__orders.rivet.yaml");
    }

    @Test
    void aFileThatFlywayWouldSkipIsAnError() {
        assertThat(box.write("db/V1__orders.rivet.yml", ORDERS)
                        .views()
                        .run("check")
                        .exits(2)
                        .err())
                .contains("V1__orders.rivet.yml: Flyway would not apply");
    }

    @Test
    void readsLiquibaseChangelogsInEveryFormatAndInTheOrderOfTheirIncludes() {
        box.project("postgres", "liquibase", "");
        box.write(
                "db/master.yaml",
                "databaseChangeLog: [{include: {file: db/c.xml}}, {include: {file: b.json, relativeToChangelogFile: true}}, {include: {file: a.yaml}}]");
        box.write("db/c.xml", """
                <databaseChangeLog xmlns="http://www.liquibase.org/xml/ns/dbchangelog" xmlns:rivet="http://www.liquibase.org/xml/ns/rivet">
                  <changeSet id="1" author="a">
                    <comment>First</comment>
                    <rivet:createRivetDedupView tableName="x" primaryKey="a, b" engine="postgres">
                      <rivet:column name="a" type="int"/><rivet:column name="b"/>
                    </rivet:createRivetDedupView>
                    <rollback><rivet:dropRivetDedupView tableName="x"/></rollback>
                  </changeSet>
                </databaseChangeLog>
                """);
        box.write("db/b.json", """
                {"databaseChangeLog": [{"changeSet": {"id": "1", "changes": [{"dropRivetDedupView": {"tableName": "x"}}]}}]}
                """);
        box.write("db/a.yaml", """
                databaseChangeLog:
                  - changeSet: {id: h2, dbms: h2, changes: [dropRivetDedupView: {tableName: y}]}
                  - changeSet: {id: off, ignore: true, changes: [dropRivetDedupView: {tableName: y}]}
                  - changeSet:
                      id: kept
                      dbms: "!h2"
                      changes:
                        - createRivetDedupView: {tableName: y, primaryKey: a, engine: mysql, columns: [column: {name: a}]}
                """);
        box.write("db/unrelated.yaml", "twice: 1\ntwice: 2");

        List<Migration> history = box.history();

        assertThat(history).map(Migration::label).containsExactly("c.xml", "b.json", "a.yaml::kept");
        assertThat(((ViewChange.Create) history.get(0).change()).definition().columns())
                .containsExactly(Column.of("a", "int"), Column.of("b"));
        assertThat(history.get(1).change()).isInstanceOf(ViewChange.Drop.class);
        assertThat(box.project("postgres", "liquibase", "views: [" + ORDERS + "]")
                        .run("generate")
                        .exits(0)
                        .err())
                .contains("master.yaml includes changelogs by name");
    }

    @Test
    void aChangeSetForDatabricksCountsOnSpark() {
        box.write("db/a.yaml", """
                databaseChangeLog:
                  - changeSet: {id: on, dbms: databricks, changes: [createRivetDedupView: {tableName: x, primaryKey: a, engine: mysql}]}
                  - changeSet: {id: off, dbms: "!databricks", changes: [createRivetDedupView: {tableName: y, primaryKey: a, engine: mysql}]}
                """);

        assertThat(box.project("spark", "liquibase", "views: [" + ORDERS + "]")
                        .run("generate")
                        .exits(0)
                        .err())
                .contains("x_current")
                .doesNotContain("y_current");
    }

    @Test
    void aRepeatableDropIsNotOverruledEither() {
        box.write("db/R__orders.rivet.yaml", "{drop: true, tableName: orders}").views(ORDERS);

        assertThat(box.run("generate").exits(2).err()).contains("defined differently by R__orders.rivet.yaml");
    }

    @Test
    void aNewChangelogSortsAfterOneThatIncludesOthersByName() {
        box.write(
                "db/1.yaml",
                "databaseChangeLog: [changeSet: {id: a, changes: [createRivetDedupView: " + ORDERS + "]}]");
        box.write("db/master.yaml", "databaseChangeLog: [include: {file: db/1.yaml}, includeAll: {path: db}]");

        box.project("postgres", "liquibase", "views: [" + ORDERS.replace("[id]", "[a]") + "]")
                .generate();

        box.run("check").exits(0);
    }

    @Test
    void readsAChangeThatStandsDirectlyInItsChangeset() {
        box.write("db/1.yaml", "databaseChangeLog: [changeSet: {id: a, createRivetDedupView: " + ORDERS + "}]");

        box.project("postgres", "liquibase", "views: [" + ORDERS + "]");

        assertThat(box.run("check").exits(1).out()).startsWith("orders: may be outdated");
    }
}
