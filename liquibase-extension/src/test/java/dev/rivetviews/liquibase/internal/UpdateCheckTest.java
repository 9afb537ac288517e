package dev.rivetviews.liquibase.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No update reports success over a view that the history misdescribes. No changelog here has the precondition. */
class UpdateCheckTest extends Project {
    private static final String FIRST = changeSet("1", create("id"));
    private static final String SECOND = changeSet("2", create("tenant"));

    @ParameterizedTest
    @ValueSource(strings = {"runOnChange: false", "runOnChange: true"})
    void anEditAfterClearChecksumsFailsEveryKindOfUpdateUntilANewChangesetRuns(String attribute) throws Exception {
        changeLog(changeSet("1", create("id"), attribute));
        run("update");
        run("clearChecksums");
        String edited = changeSet("1", create("tenant"), attribute);
        changeLog(edited, changeSet("other", create("id", "viewName: other")));

        assertThatThrownBy(() -> run("update"))
                .hasMessageContainingAll("ORDERS_CURRENT", "::1::me", "another definition");
        assertThatThrownBy(() -> run("updateSql")).hasMessageContaining("another definition");
        assertThatThrownBy(() -> run("updateCount", "count", 1)).hasMessageContaining("another definition");
        assertThatThrownBy(() -> run("updateToTag", "tag", "any")).hasMessageContaining("another definition");
        assertThat(views()).containsExactly("ORDERS_CURRENT");
        assertThat(query("SELECT locked FROM databasechangeloglock")).containsExactly("FALSE");

        changeLog(edited, SECOND);
        run("update");
        assertThat(values()).isEqualTo(BY_TENANT);
    }

    @Test
    void aRepairThatIsPassedOverExcusesNothing() throws Exception {
        changeLog(FIRST);
        run("update");
        changeLog(
                changeSet("1", create("tenant"), "validCheckSum: ANY"),
                changeSet(
                        "2",
                        create("tenant"),
                        "preConditions: [{onFail: CONTINUE}, {tableExists: {tableName: no_such}}]"));
        assertThatThrownBy(() -> run("update")).hasMessageContaining("another definition");
    }

    @Test
    void changelogSyncHoldsOnlyOverAViewThatMatches() throws Exception {
        changeLog(FIRST);
        run("changelogSync");
        assertThatThrownBy(() -> run("update")).hasMessageContaining("recorded without being run");
        execute("CREATE VIEW orders_current AS SELECT 1 AS id");
        assertThatThrownBy(() -> run("update")).hasMessageContaining("recorded without being run");

        execute("DROP VIEW orders_current; DELETE FROM databasechangelog");
        run("update");
        execute("DELETE FROM databasechangelog");
        run("changelogSync");
        run("update");
        assertThat(warnings()).isEmpty();

        changeLog(FIRST, SECOND);
        run("markNextChangesetRan");
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("::2::me", "another definition");
        changeLog(FIRST, SECOND, changeSet("3", drop()));
        run("changelogSync");
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("::3::me", "recorded without being run");
    }

    @Test
    void anOlderChangelogStillStartsAgainstANewerDatabase() throws Exception {
        changeLog(FIRST, SECOND);
        run("update");
        changeLog(FIRST);
        run("update");
        assertThat(values()).isEqualTo(BY_TENANT);
    }

    @Test
    void anEditThatWaitsForItsContextIsNoContradiction() throws Exception {
        changeLog(changeSet("1", create("id"), "runOnChange: true", "context: nightly"));
        run("update");
        changeLog(changeSet("1", create("tenant"), "runOnChange: true", "context: nightly"));
        run("update", "contextFilter", "day");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void aViewWithTheSqlOfAnotherReleaseWarnsAndIsNotReplaced() throws Exception {
        changeLog(changeSet("1", create("id"), "runOnChange: true"));
        run("update");
        String stamp = query("SELECT remarks FROM information_schema.tables WHERE table_name = 'ORDERS_CURRENT'")
                .get(0);
        String fingerprint = stamp.replaceFirst(".*fingerprint=(\\w+).*", "$1");
        assertThat(history("comments")).containsExactly("[fingerprint " + fingerprint + "]");
        execute("COMMENT ON VIEW orders_current IS '" + stamp.replace(fingerprint, "0".repeat(64)) + "'");
        execute("UPDATE databasechangelog SET comments = '[fingerprint " + "0".repeat(64) + "]'");

        run("update");

        assertThat(warnings()).singleElement().asString().contains("ORDERS_CURRENT: outdated");
        assertThat(history("exectype")).containsExactly("EXECUTED");
    }

    @Test
    void aStandInFailsEveryRead() throws Exception {
        changeLog(
                changeSet("stale", create("gone")),
                changeSet("grant", "{sql: GRANT SELECT ON orders_current TO PUBLIC}"),
                changeSet("last", drop()));
        run("updateCount", "count", 2);
        for (String read : List.of("*", "COUNT(*)")) {
            assertThatThrownBy(() -> query("SELECT " + read + " FROM orders_current"))
                    .hasMessageContaining("stand-in");
        }
    }

    @Test
    void aChangesetOfAnotherContextMayHaveOtherProperties() throws Exception {
        changeLog(
                "property: {name: key, value: id, context: nightly}",
                "property: {name: key, value: tenant, context: day}",
                changeSet("1", create("'${key}'"), "context: nightly"));
        run("update", "contextFilter", "nightly");
        run("update", "contextFilter", "day");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void aChangesetRunsThoughThisJvmHasSeenTheDatabaseUpToDate() throws Exception {
        changeLog(FIRST);
        run("update");
        run("update");
        changeLog(FIRST, SECOND);
        run("update");
        assertThat(values()).isEqualTo(BY_TENANT);
    }
}
