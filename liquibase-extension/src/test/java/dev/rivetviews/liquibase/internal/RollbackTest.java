package dev.rivetviews.liquibase.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest extends Project {
    private static final String FIRST = changeSet("1", create("id"));
    private static final String SECOND = changeSet("2", create("tenant"));
    private static final String THIRD = changeSet("3", create("tenant, id"));
    private static final String NEVER = "preConditions: [{onFail: MARK_RAN}, {tableExists: {tableName: nowhere}}]";
    private static final String BY_HAND = "CREATE VIEW orders_current AS SELECT 'mine' AS v";

    @Test
    void walksBackThroughIncludedFilesAndDrops() throws Exception {
        write("a.yaml", yaml(FIRST));
        write("b.yaml", yaml(SECOND, changeSet("other", create("id", "viewName: other")), changeSet("gone", drop())));
        changeLog("include: {file: a.yaml}", "include: {file: b.yaml}", THIRD);
        run("update");

        rollBack(1);
        assertThat(views()).containsExactly("OTHER");
        rollBack(2);
        assertThat(views()).containsExactly("ORDERS_CURRENT");
        assertThat(values()).isEqualTo(BY_TENANT);
        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);
        rollBack(1);
        assertThat(views()).isEmpty();
        assertThat(query("SELECT COUNT(*) FROM orders__changes")).containsExactly("4");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void rollbackToATagAndItsPrintedSqlAgree() throws Exception {
        changeLog(
                FIRST,
                changeSet("tag", "{tagDatabase: {tag: one}}"),
                changeSet("both", create("tenant") + "," + drop()),
                THIRD);
        run("update");
        String sql = run("rollbackSql", "tag", "one");
        assertThat(values()).isEqualTo(BY_BOTH);
        execute(sql);
        assertThat(values()).isEqualTo(BY_ID);

        run("update");
        assertThat(values()).isEqualTo(BY_BOTH);
        run("rollback", "tag", "one");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void futureRollbackSqlUndoesWhatThisContextWillRun() throws Exception {
        changeLog(FIRST);
        run("update");
        changeLog(FIRST, changeSet("test", create("gone"), "context: test"), SECOND, THIRD);
        String sql = run("futureRollbackSql", "contextFilter", "prod");
        run("update", "contextFilter", "prod");

        execute(sql);
        assertThat(values()).isEqualTo(BY_ID);
        assertThat(history("id")).containsExactly("1");
    }

    @Test
    void updateTestingRollbackPassesOnAHistoryWithAStaleStep() throws Exception {
        changeLog(changeSet("stale", create("gone")), FIRST, SECOND, changeSet("gone", drop()), THIRD);
        run("updateTestingRollback");
        assertThat(values()).isEqualTo(BY_BOTH);
        assertThat(notes()).containsExactly("[change 1 skipped: superseded]", "", "", "", "");
    }

    @Test
    void theOrderOfExecutionOutranksTheOrderOfTheFile() throws Exception {
        changeLog(SECOND);
        run("update");
        changeLog(FIRST, SECOND, THIRD);
        run("update");
        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void whatWasMarkedAsRanOrFilteredOutIsNeitherRestoredNorUndone() throws Exception {
        changeLog(
                FIRST,
                changeSet("marked", create("tenant"), NEVER),
                changeSet("test", create("tenant"), "context: test"),
                THIRD);
        run("update", "contextFilter", "prod");
        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);

        execute("DROP VIEW orders_current; " + BY_HAND);
        rollBack(1);
        assertThat(values()).containsExactly("mine");
        assertThat(history("id")).containsExactly("1");
    }

    @Test
    void aChangeMarkedAsRanForBeingInvalidHasNothingToUndo() throws Exception {
        changeLog(FIRST, changeSet("2", create("tenant", "warehouse: snowflake"), "onValidationFail: MARK_RAN"));
        run("update");
        rollBack(1);
        assertThat(history("id")).containsExactly("1");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void offlineRollbackSqlRestoresAViewThatIsSpelledDifferently() throws Exception {
        url = "offline:h2?changeLogFile=" + folder.resolve("history.csv");
        changeLog(FIRST, changeSet("2", create("tenant", "viewName: ORDERS_CURRENT", "schemaName: public")));
        execute(run("updateSql"));
        assertThat(values()).isEqualTo(BY_TENANT);
        execute(run("rollbackCountSql", "count", 1));
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void aSkippedChangeIsNeitherRestoredNorUndone() throws Exception {
        changeLog(FIRST, changeSet("2", create("id", "viewName: other") + "," + create("gone")), THIRD);
        run("update");
        messages.clear();

        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("::2::me is in the history but never ran", "back to changeset changelog.yaml::1::me");
        rollBack(1);
        assertThat(views()).containsExactly("ORDERS_CURRENT");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void aViewAdoptedByChangelogSyncIsRestoredAndNeverDropped() throws Exception {
        execute(BY_HAND);
        changeLog(FIRST);
        run("changelogSync");
        assertThat(history("description"))
                .singleElement()
                .asString()
                .startsWith("createRivetDedupView (not run) viewName=orders_current");
        rollBack(1);
        assertThat(values()).containsExactly("mine");
        assertThat(warnings()).singleElement().asString().contains("left as it is", "recorded without being run");

        run("changelogSync");
        changeLog(FIRST, changeSet("2", create("tenant", "columns: [id, tenant, v], tombstones: as-logged")));
        run("update");
        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void aRowThatWasCutShortNeverDropsAView() throws Exception {
        execute(BY_HAND);
        changeLog(changeSet(
                "1",
                String.join(",", Collections.nCopies(12, "{createView: {viewName: filler, selectQuery: SELECT 1}}"))
                        + "," + create("id")));
        run("changelogSync");
        assertThatThrownBy(() -> rollBack(1)).hasMessageContaining("too short to tell");
        assertThat(values()).containsExactly("mine");
    }

    @Test
    void aChangesetThatRanTwiceIsRestoredButNotRolledBack() throws Exception {
        changeLog(changeSet("1", create("tenant"), "runOnChange: true"));
        run("update");
        changeLog(changeSet("1", create("id"), "runOnChange: true"), THIRD);
        run("update");

        assertThatThrownBy(() -> rollBack(2))
                .hasMessageContainingAll("::1::me", "ran more than once", "rollback block");
        assertThat(values()).isEqualTo(BY_ID);
        assertThat(history("id")).containsExactly("1");
    }

    @Test
    void aDefinitionThatWasEditedOrRemovedIsNotGuessedAt() throws Exception {
        changeLog(FIRST, THIRD);
        run("update");

        changeLog(changeSet("1", create("tenant"), "validCheckSum: ANY"), THIRD);
        assertThatThrownBy(() -> rollBack(1)).hasMessageContainingAll("::1::me", "no longer as it ran");
        changeLog(changeSet("1", create("id", "viewName: renamed"), "runOnChange: true"), THIRD);
        assertThatThrownBy(() -> rollBack(1)).hasMessageContainingAll("::1::me", "no longer holds");
        changeLog(THIRD);
        assertThatThrownBy(() -> rollBack(1)).hasMessageContainingAll("::1::me", "no longer holds");
        changeLog(FIRST, changeSet("3", create("id", "viewName: innocent"), "runOnChange: true"));
        assertThatThrownBy(() -> rollBack(1)).hasMessageContaining("edited after it ran");
        assertThat(values()).isEqualTo(BY_BOTH);
    }

    @Test
    void aChangesetFromTheMiddleLeavesTheLaterDefinition() throws Exception {
        changeLog(
                changeSet("1", create("id"), "labels: keep"),
                SECOND,
                changeSet("3", create("tenant, id"), "labels: keep"));
        run("update");
        rollBack(1, "labelFilter", "!keep");
        assertThat(history("id")).containsExactly("1", "3");
        assertThat(values()).isEqualTo(BY_BOTH);
    }

    @Test
    void aDefinitionThatTheLogHasOutgrownIsRefusedEvenFromARollbackBlock() throws Exception {
        changeLog(
                FIRST,
                changeSet("2", create("tenant"), "rollback: {changeSetId: 1, changeSetAuthor: me}"),
                changeSet("3", create("tenant", "revision: 1")));
        run("update");
        execute("DROP VIEW orders_current; ALTER TABLE orders__changes DROP COLUMN id");

        assertThatThrownBy(() -> rollBack(2)).hasMessageContaining("no column ID");
        assertThat(history("id")).containsExactly("1", "2");
        assertThat(values()).isEqualTo(BY_TENANT);
    }

    @Test
    void droppingAViewThatNoChangesetDefinedCannotBeUndone() throws Exception {
        execute(BY_HAND);
        changeLog(changeSet("1", drop()));
        run("update");
        assertThatThrownBy(() -> rollBack(1)).hasMessageContaining("no changeset that ran defines");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStandInLastsUntilTheSkippedChangeIsRolledBack(boolean dropped) throws Exception {
        changeLog(
                changeSet("stale", create("gone")),
                changeSet(
                        "grant",
                        "{sql: GRANT SELECT ON orders_current TO PUBLIC}",
                        "rollback: REVOKE SELECT ON orders_current FROM PUBLIC"),
                changeSet("last", dropped ? drop() : create("id")));
        run("updateTestingRollback");
        assertThat(views()).hasSize(dropped ? 0 : 1);
        assertThat(notes()).containsExactly("[change 1 skipped: superseded][stand-in made]", "", "");

        rollBack(2);
        assertThat(views()).containsExactly("ORDERS_CURRENT");
        rollBack(1);
        assertThat(views()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"update", "updateSql"})
    void aViewMadeByHandIsNeverDropped(String command) throws Exception {
        execute("CREATE VIEW orders_current AS SELECT v FROM orders__changes");
        changeLog(changeSet("other", create("id", "viewName: other")));
        run("update");
        String mine = "columns: [v, id, tenant], tombstones: hidden, deleteFlag: none";
        changeLog(
                changeSet("other", create("id", "viewName: other")),
                changeSet("1", create("id", mine)),
                changeSet("2", create("tenant", mine)));
        assertThatThrownBy(() -> run("futureRollbackSql")).hasMessageContaining("instead of restoring");
        String printed = run(command);
        if (command.equals("updateSql")) {
            execute(printed);
        }

        assertThatThrownBy(() -> rollBack(2))
                .hasMessageContainingAll("::1::me", "instead of restoring", "rollback block");
        assertThat(values()).isEqualTo(BY_ID);

        String block = "rollback: 'CREATE OR REPLACE VIEW orders_current AS SELECT v FROM orders__changes'";
        changeLog(changeSet("other", create("id", "viewName: other")), changeSet("1", create("id", mine), block));
        rollBack(2);
        assertThat(views()).containsExactly("ORDERS_CURRENT");
        assertThat(values()).containsExactly("a", "b", "c", "d");
    }

    @Test
    void aRollbackShowsAgainWhatAChangeHid() throws Exception {
        changeLog(FIRST, changeSet("2", create("tenant", "columns: [tenant, v], tombstones: hidden")));
        run("update");
        rollBack(1);
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void offlineTheChangelogTellsOfAViewThatLiquibaseMade() throws Exception {
        url = "offline:h2?changeLogFile=" + folder.resolve("history.csv");
        changeLog(changeSet("0", "{createView: {viewName: orders_current, selectQuery: SELECT 1}}"), FIRST);
        run("updateSql");
        assertThatThrownBy(() -> run("rollbackCountSql", "count", 1)).hasMessageContaining("instead of restoring");
    }
}
