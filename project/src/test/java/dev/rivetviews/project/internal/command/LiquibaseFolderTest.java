package dev.rivetviews.project.internal.command;

import static dev.rivetviews.project.internal.command.Sandbox.ORDERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.live.Migration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiquibaseFolderTest extends InSandbox {
    private Sandbox orders(String key) {
        return box.project("postgres", "liquibase", "views: [" + ORDERS.replace("[id]", key) + "]");
    }

    private void changeSet(String file, String attributes, String key) {
        box.write(
                "db/" + file,
                "databaseChangeLog: [changeSet: {id: a, " + attributes + ", changes: [createRivetDedupView: "
                        + ORDERS.replace("[id]", key) + "]}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-14-init.yaml    | 2026-03-14.0001        | 2026-03-15-a.yaml
            2026_03_14_init.yaml    | 2026_03_14_z0001       | 2026_03_15_a.yaml
            2026-03-14.xml          | 2026-03-14_0001        | 2026-03-15.xml
            2026-03-14-01-init.yaml | 2026-03-14-01.0001     | 2026-03-14-02-a.yaml
            2026-03-14T1200-a.yaml  | 2026-03-14T1200.0001   | 2026-03-14T1201-a.yaml
            2026-03-init.yaml       | 2026-03.0001           | 2026-04-a.yaml
            20261231-init.yaml      | 20261231.0001          | 20270101-a.yaml
            v1.9.0-init.yaml        | v1.9.0.0001            | v1.9.1-a.yaml
            v1.8-init.yaml          | v1.8.0.0001            | v1.8.1-a.yaml
            v1.9.0/tables.xml       | v1.9.0_0001            | v1.9.1/a.xml
            V1_2__init.sql          | V1_2_z0.0001           | V1_3__a.sql
            db.changelog-1.0.xml    | db.changelog-1.0_0.0001 | db.changelog-1.1.xml
            """)
    void aNameFitsBetweenOneDateOrReleaseAndTheNext(String last, String version, String next) {
        box.write("db/" + last, "");
        orders("[id]").generate();
        orders("[a]").generate().write("db/" + next, "").run("check").exits(0);
        String first = version + "-orders-create.yaml";
        String second = version.replaceFirst("1$", "2");

        assertThat(box.migrations()).containsExactly(last, first, second + "-orders-key.yaml", next);
        box.run("discard", second).exits(0);
        assertThat(box.migrations()).containsExactly(last, first, next);
    }

    @Test
    void twoBranchesOfOneDayShareAVersionWhateverTheirViewsAreCalled() {
        box.write("db/2026-03-14-init.yaml", "")
                .project("h2", "liquibase", "views: [" + ORDERS.replace("orders", "2024_sales") + "]")
                .generate();
        box.write("db/2026-03-14-later.yaml", "").run("check").exits(0);

        assertThat(box.write("db/2026-03-14.0001-other.yaml", "")
                        .run("check")
                        .exits(1)
                        .out())
                .contains("version 2026.3.14.1 is also used");
    }

    @ParameterizedTest
    @CsvSource({"2026-03-14-init.yaml, views.xml", "2025/a.xml, 2026/03-14-init.xml"})
    void refusesIfNoNameFits(String first, String last) {
        box.write("db/" + first, "").write("db/" + last, "");

        assertThat(orders("[id]").run("generate").exits(2).err()).contains(last, "no name sorts after");
    }

    @Test
    void aRangeIsNoVersionAndALongVersionIsOne() {
        orders("[id]").generate().run("discard", "0-9").exits(2);
        box.run("discard", "1.".repeat(20_000) + "1").exits(0);
        assertThat(box.migrations()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "runOrder: last, runOrder",
        "runOrder: LAST, runOrder",
        "runAlways: true, runAlways",
        "alwaysRun: true, runAlways"
    })
    void aChangesetWithTheLastWordIsNotOverruled(String attribute, String named) {
        changeSet("001-t.yaml", attribute, "[id]");
        orders("[id]").run("check").exits(0);

        for (String command : List.of("generate", "check")) {
            assertThat(orders("[a]").run(command).exits(2).err()).contains("001-t.yaml", named);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"author: a", "runOrder: last"})
    void aLaterChangesetDoesNotHideOneThatAlwaysRuns(String later) {
        changeSet("001-t.yaml", "runAlways: true", "[id]");
        changeSet("002-t.yaml", later, "[a]");

        assertThat(orders("[a]").run("check").exits(2).err()).contains("001-t.yaml", "runAlways");
    }

    @Test
    void runOrderFirstComesFirst() {
        changeSet("001-t.yaml", "runAlways: false", "[id]");
        changeSet("002-t.yaml", "runOrder: first", "[a]");

        assertThat(orders("[id]").history()).map(Migration::label).containsExactly("002-t.yaml", "001-t.yaml");
        assertThat(box.run("check").exits(1).out()).startsWith("orders: may be outdated");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | changelog.yaml | include: {file: db/sub/a.yaml}
            1 | changelog.yaml | includeAll: {path: db/sub}
            1 | changelog.yaml | includeAll: {path: sub, relativeToChangelogFile: true}
            1 | changelog.yaml | include: {file: db/sub/a.yaml}, include: {file: db/z0001-orders-create.yaml, ignore: true}
            0 | changelog.yaml | include: {file: db/sub/a.yaml}, includeAll: {path: 'classpath:db/'}
            0 | changelog.yaml | includeAll: {path: ., relativeToChangelogFile: true}
            0 | changelog.yaml | include: {file: db/z0001-orders-create.yaml}
            0 | 0000-parts.yaml | include: {file: db/sub/a.yaml}
            0 | sub/list.yaml  | include: {file: db/sub/a.yaml}
            """)
    void checkNamesWhatTheFoldersListLeavesOut(int exitCode, String list, String entries) {
        box.write("db/sub/a.yaml", "databaseChangeLog: []").write("db/" + list, "databaseChangeLog: [" + entries + "]");

        assertThat(orders("[id]").generate().run("check").exits(exitCode).out())
                .contains(
                        exitCode == 0
                                ? "match"
                                : "z0001-orders-create.yaml: was generated, but changelog.yaml does not include it");
    }

    @Test
    void aFileThatTheListLacksIsNotGeneratedAgain() {
        changeSet("2026-03-14-t.yaml", "author: a", "[id]");
        box.write("db/changelog.yaml", "databaseChangeLog: [include: {file: db/2026-03-14-t.yaml}]");

        assertThat(orders("[a]").generate().generate().migrations())
                .containsExactly("2026-03-14-t.yaml", "2026-03-14.0001-orders-key.yaml", "changelog.yaml");
    }

    @Test
    void onlyLiquibaseNeedsNoValueInRemarks() {
        String views = "views: [" + ORDERS.replace("}", ", remarks: 'Costs in ${currency}'}") + "]";

        box.project("postgres", "flyway", views).run("check").exits(2);
        box.project("postgres", "liquibase", views)
                .generate("--placeholder", "currency=EUR")
                .run("check")
                .exits(0);
        box.project("postgres", "liquibase", views.replace("[id]", "['${key}']"))
                .run("check")
                .exits(2);
    }
}
