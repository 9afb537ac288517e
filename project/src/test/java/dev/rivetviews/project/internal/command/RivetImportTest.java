package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.script.ViewChange;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RivetImportTest extends InSandbox {
    private Sandbox importing(String warehouse, String rivet, String rest) {
        return box.write("rivet.yaml", rivet).project(warehouse, "flyway", "rivetConfig: [rivet.yaml]\n" + rest);
    }

    private List<String> summaries() throws SQLException {
        return box.desired().stream()
                .map(view -> new ViewChange.Create(view).summary())
                .toList();
    }

    @Test
    void followsNamesModesAndKeysAtThreeLevels() throws SQLException {
        importing("postgres", """
                source: {type: mssql, tuning: {profile: safe}}
                load: {pk: [id]}
                exports:
                  - {name: whole, table: plain}
                  - {name: recipe, table: public.a, mode: incremental, cursor_column: at}
                  - {name: named, table: z, mode: incremental, cursor_column: at}
                  - name: stream
                    mode: cdc
                    tables: [public.a, b, audit_log]
                    cdc: {backfill: auto}
                    load: {pk: [k], tables: {public.a: {pk: [x, y]}}}
                  - {name: one, table: s.c, mode: cdc, cdc: {backfill: [named]}}
                  - {name: 2024, query: SELECT 1, mode: incremental, cursor_column: u, cursor_fallback_column: c, incremental_cursor_mode: coalesce}
                  - {name: paged, mode: chunked, chunk_by_key: n, keyset_incremental: true}
                  - {name: chunks, mode: chunked, chunk_by_key: n}
                """, "exclude: [audit_log]");

        assertThat(summaries())
                .containsExactly(
                        "viewName=public_a_current, engine=sqlserver, primaryKey=(x, y)",
                        "viewName=b_current, engine=sqlserver, primaryKey=(k)",
                        "viewName=s_c_current, engine=sqlserver, primaryKey=(id)",
                        "viewName=2024_current, mode=incremental, primaryKey=(id)",
                        "viewName=paged_current, mode=incremental, primaryKey=(id)");
        assertThat(box.desired().get(3).cursorFallbackColumn()).hasValue("c");
        assertThat(box.desired().get(4).cursorColumn()).hasValue("n");
    }

    @Test
    void aCursorThatFallsBackOnItselfHasNoFallback() throws SQLException {
        importing("h2", """
        load: {pk: [id]}
        exports:
          - {name: a, mode: incremental, incremental_cursor_mode: coalesce, cursor_column: u, cursor_fallback_column: u}
          - {name: b, mode: incremental, incremental_cursor_mode: coalesce, cursor_column: u, cursor_fallback_column: c}
        """, "views: [{tableName: b, cursorColumn: c}]");
        assertThat(box.desired())
                .hasSize(2)
                .allMatch(view -> view.cursorFallbackColumn().isEmpty());
    }

    @Test
    void namesTheExportsThatGiveNoViewUnlessTheyAreExcluded() {
        String rivet = "exports: [{name: a, mode: chunked}, {name: b, table: t}]";
        assertThat(importing("h2", rivet, "").run("plan").exits(0).err())
                .contains("give no view: a, b.", "Only CDC and incremental");
        assertThat(importing("h2", rivet, "exclude: [a, t]")
                        .run("plan")
                        .exits(0)
                        .err())
                .isEmpty();
    }

    @Test
    void aMissingKeyIsNamedAsRivetNamesIt() {
        String rivet =
                "load: {pk: [id]}\nsource: {url_env: U}\nexports: [{name: a, mode: cdc}, {name: b, mode: incremental}]";
        assertThat(importing("h2", rivet, "views: [{tableName: a}]")
                        .run("plan")
                        .exits(2)
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("rivet.yaml:3:", "cursor_column: is missing"),
                        line -> assertThat(line).contains("rivet.yaml:2:", "source.type: is missing"));
        importing("h2", rivet, "defaults: {engine: mysql, cursorColumn: c}")
                .run("plan")
                .exits(0);
    }

    @Test
    void warnsOfCreatingALogThatRivetLoads() {
        String rivet = "source: {type: mysql}\nexports: [{name: a, mode: cdc, load: {pk: [id]}}]";
        String defaults = "defaults: {columns: [{name: id, type: int}], createChangesTable: %s}";
        assertThat(importing("h2", rivet, defaults.formatted("true"))
                        .run("plan")
                        .exits(0)
                        .err())
                .contains("createChangesTable is true for tables that rivet loads: a.");
        assertThat(importing("h2", rivet, defaults.formatted("'${ci}'"))
                        .run("plan")
                        .exits(0)
                        .err())
                .isEmpty();
    }

    @Test
    void aResumedMongoExportIsIncremental() throws SQLException {
        importing(
                "h2",
                "source: {type: mongo, mongo: {page_size: 9, resume: true}}\nexports: [{name: a, load: {pk: [_id]}}]",
                "");
        assertThat(box.desired().get(0).cursorColumn()).hasValue("_id");
    }

    @Test
    void entriesOutrankRivetWhichOutranksDefaultsExceptForTheLocation() throws SQLException {
        importing("snowflake", """
                source: {type: mysql}
                load: {target: snowflake, database: dw, schema: raw, layout: log_view}
                exports:
                  - {name: a, mode: cdc, load: {pk: [from_rivet]}}
                  - {name: x, table: s.b, mode: cdc, load: {pk: [from_rivet]}}
                  - {name: c, mode: incremental, cursor_column: at}
                """, """
                defaults: {primaryKey: [from_defaults], engine: oracle, schemaName: views, epochColumn: e}
                views: [{tableName: s_b, primaryKey: [from_entry], schemaName: own, epochColumn: null}]
                """);

        assertThat(summaries())
                .containsExactly(
                        "viewName=a_current, engine=mysql, primaryKey=(from_rivet)",
                        "viewName=c_current, mode=incremental, primaryKey=(from_defaults)",
                        "viewName=s_b_current, engine=mysql, primaryKey=(from_entry)");
        assertThat(box.desired())
                .map(view -> view.catalogName().orElseThrow() + "."
                        + view.schemaName().orElseThrow() + " "
                        + view.epochColumn().isPresent())
                .containsExactly("dw.views true", "dw.views true", "dw.own false");
    }

    @Test
    void severalConfigsMayHoldOneTableName() {
        String config =
                "source: {type: mysql}\nload: {target: bigquery, project: p, dataset: eu, pk: [id]}\nexports: [{name: orders, mode: cdc}]";
        box.write("eu.yaml", config).write("us.yaml", config.replace("eu", "us"));
        box.project("bigquery", "flyway", "rivetConfig: [eu.yaml, us.yaml]").generate();
        box.project(
                "bigquery",
                "flyway",
                "rivetConfig: [eu.yaml, us.yaml]\nviews: [{tableName: orders, schemaName: us, revision: 1}]");

        assertThat(box.run("check").exits(1).out()).isEqualTo("p.us.orders_current: revision 0 → 1; run generate\n");
    }

    @Test
    void refusesAutomaticKeysAndBuffersByNameAllAtOnce() {
        importing("bigquery", """
                source: {type: mysql}
                load: {target: bigquery, project: p, dataset: d}
                exports:
                  - {name: unstated, mode: cdc}
                  - {name: keyless, mode: cdc, load: {pk: none}}
                  - {name: bare, mode: cdc, load: {pk: id}}
                  - {name: stated, mode: cdc, load: {pk: [id], layout: base_buffer}}
                  - {name: backfilled, mode: cdc, cdc: {backfill: auto}, load: {pk: [id]}}
                  - {name: fine, mode: cdc, cdc: {backfill: auto}, load: {pk: [id], layout: log_view}}
                  - {name: typo, mode: cdd, load: {pk: [id]}}
                """, "");

        assertThat(box.run("generate").exits(2).err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("rivet.yaml:4:", "unstated: 'pk: auto' (the default)", "pk: [id]"),
                        line -> assertThat(line).contains("keyless: 'pk: none'"),
                        line -> assertThat(line).contains("rivet.yaml:6:", "expected a list"),
                        line -> assertThat(line).contains("stated: with the base_buffer layout", "layout: log_view"),
                        line -> assertThat(line)
                                .contains("backfilled: with the base_buffer layout (BigQuery's default"),
                        line -> assertThat(line).contains("Did you mean 'cdc'?"));
        box.replace(
                "rivet-views.yaml",
                "[rivet.yaml]",
                "[rivet.yaml]\nexclude: [unstated, keyless, bare, stated, backfilled, typo, fime]");
        assertThat(box.run("generate").exits(0).err())
                .contains("'fime' is no imported table or export. Did you mean 'fine'?");
    }

    @Test
    void neverResolvesVariablesFromTheEnvironment() {
        box.environment.putAll(Map.of("SCHEMA", "from_environment", "PW", "from_environment"));
        importing("snowflake", """
                source: {type: mysql, url: "mysql://me:literal_secret@h/d", password: ${PW}}
                load: {target: snowflake, database: dw, schema: ${SCHEMA}, pk: [id]}
                exports: [{name: a, mode: cdc}, {name: b, mode: cdc}]
                """, "");

        Sandbox.Run run = box.run("generate").exits(0);

        assertThat(run.err()).containsOnlyOnce("load.layout is not stated");
        assertThat(run.out() + run.err() + box.read("db/V1__a_create.rivet.yaml"))
                .contains("schemaName: \"${SCHEMA}\"")
                .doesNotContain("from_environment", "literal_secret", "PW");
        assertThat(box.replace("rivet.yaml", "h/d\"", "h/d")
                        .run("check")
                        .exits(2)
                        .err())
                .doesNotContain("literal_secret");
    }
}
