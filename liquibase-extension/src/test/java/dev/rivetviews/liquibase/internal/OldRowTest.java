package dev.rivetviews.liquibase.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Corner cases of rows from 0.1 and 0.2, made by ageing today's. The integration tests upgrade the real ones. */
class OldRowTest extends Project {
    private static final String OLD = "9:0123456789abcdef0123456789abcdef";

    @Test
    void printedSqlAdoptsARowWhenItIsRun() throws Exception {
        deployAndAge(changeSet("1", create("id"), "comment: mine"));
        String sql = run("updateSql");
        assertThat(history("comments")).containsExactly("mine");

        execute(sql);
        assertThat(history("comments"))
                .singleElement()
                .asString()
                .startsWith("[adopted 9:")
                .endsWith("]mine");
        assertThat(history("md5sum")).containsExactly(OLD);
    }

    @Test
    void anEditAfterClearChecksumsFailsThoughTheStampNamesNoDefinition() throws Exception {
        deployAndAge(changeSet("1", create("id") + ", {sql: SELECT 1}"));
        run("update");
        run("clearChecksums");
        changeLog(changeSet("1", create("id") + ", {sql: SELECT 2}"));
        run("update");

        run("clearChecksums");
        changeLog(changeSet("1", create("tenant") + ", {sql: SELECT 2}"));
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("::1::me", "edited after it ran");
    }

    @Test
    void aNewKeyThatComesWithTheUpgradeRunsOnChange() throws Exception {
        deployAndAge(changeSet("1", create("id"), "runOnChange: true"));
        changeLog(changeSet("1", create("tenant"), "runOnChange: true"));
        run("update");
        assertThat(values()).isEqualTo(BY_TENANT);
    }

    @Test
    void aRowThatNeverHadAViewIsNotTakenOnTrust() throws Exception {
        changeLog(changeSet("1", "{sql: SELECT 1}"));
        run("update");
        changeLog(changeSet("1", "{sql: SELECT 1}," + create("id")));
        assertThatThrownBy(() -> run("update")).hasMessageContaining("but is now");
    }

    @Test
    void norIsOneWhoseDescriptionWasCutShort() throws Exception {
        String others = "{createView: {viewName: filler, selectQuery: SELECT 1, replaceIfExists: true}},".repeat(12);
        changeLog(changeSet("1", others));
        run("update");
        changeLog(changeSet("1", others + create("id")));
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("::1::me", "edited after it ran");
    }

    @Test
    void anOldRowWhoseDescriptionWasCutShortIsAdopted() throws Exception {
        String others = "{createView: {viewName: filler, selectQuery: SELECT 1, replaceIfExists: true}},".repeat(12);
        deployAndAge(changeSet("1", others + create("id")));
        run("update");
        assertThat(history("comments")).singleElement().asString().startsWith("[adopted ");
    }

    @Test
    void onlyTheChangesetOfTheSelectedContextIsAdopted() throws Exception {
        changeLog(changeSet("1", create("tenant"), "context: test"), changeSet("1", create("id"), "context: prod"));
        run("update", "contextFilter", "prod");
        age();
        run("update", "contextFilter", "prod");
        run("update", "contextFilter", "prod");
        assertThatThrownBy(() -> run("update", "contextFilter", "test")).hasMessageContaining("but is now");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | CREATE VIEW orders_current AS SELECT 1
            true  | create or replace force view public."ORDERS_CURRENT"(n) as select 1
            false | CREATE VIEW orders_current AS SELECT 1; DROP VIEW IF EXISTS orders_current
            false | CREATE VIEW other AS SELECT 1 AS orders_current /* CREATE VIEW orders_current */
            """)
    void aRollbackKeepsAViewThatEarlierSqlMade(boolean made, String sql) throws Exception {
        write("mine.sql", sql);
        changeLog(
                changeSet("0", "{sqlFile: {path: mine.sql}}"),
                changeSet("1", create("id", "columns: [id, v], tombstones: hidden")));
        run("update");
        age();
        execute("UPDATE databasechangelog SET comments = '', md5sum = CASE id WHEN '1' THEN md5sum END");

        if (made) {
            assertThatThrownBy(() -> run("rollbackCount", "count", 1)).hasMessageContaining("instead of restoring");
        } else {
            run("rollbackCount", "count", 1);
        }
        assertThat(views().contains("ORDERS_CURRENT")).isEqualTo(made);
    }

    @Test
    void anOfflineHistoryIsAdoptedToo() throws Exception {
        Path csv = folder.resolve("history.csv");
        url = "offline:h2?changeLogFile=" + csv;
        String first = changeSet("1", create("id"), "runOnChange: true");
        changeLog(first);
        run("updateSql");
        Files.writeString(
                csv, Files.readString(csv).replaceFirst("9:\\w{32}", OLD).replaceFirst("\\[fingerprint \\w+]", ""));

        assertThat(run("updateSql")).doesNotContain("VIEW");
        assertThat(csv).content().contains(OLD, "[adopted ");
        changeLog(changeSet("1", create("id", "revision: 1"), "runOnChange: true"));
        assertThat(run("updateSql")).contains("VIEW");
        changeLog(first);
        assertThat(run("updateSql")).contains("VIEW");
    }

    private void deployAndAge(String changeSet) throws Exception {
        changeLog(changeSet);
        run("update");
        age();
    }

    private void age() throws Exception {
        execute("UPDATE databasechangelog SET md5sum = '" + OLD
                + "', comments = REGEXP_REPLACE(comments, '^\\[.*?]', '')");
        execute("COMMENT ON VIEW orders_current IS 'rivet-views format=1 fingerprint=" + "0".repeat(64) + "'");
    }
}
