package dev.rivetviews.liquibase.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyPreconditionTest extends Project {
    private static final String VERIFY = "preConditions: [{verifyRivetDedupViews: {}}]";
    private static final String FIRST = changeSet("1", create("id"));

    @ParameterizedTest
    @ValueSource(strings = {"runOnChange: false", "runOnChange: true"})
    void catchesAnEditAfterClearChecksums(String attribute) throws Exception {
        changeLog(VERIFY, changeSet("1", create("id"), attribute));
        run("update");
        run("clearChecksums");

        changeLog(VERIFY, changeSet("1", create("tenant"), attribute));
        assertThatThrownBy(() -> run("update"))
                .hasMessageContainingAll("ORDERS_CURRENT: unknown", "edited after it ran");

        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void catchesAnEditThatValidCheckSumLetsPass() throws Exception {
        changeLog(FIRST, changeSet("2", create("tenant")));
        run("update");
        changeLog(VERIFY, FIRST, changeSet("2", create("tenant, id"), "validCheckSum: ANY"));
        assertThatThrownBy(() -> run("update")).hasMessageContaining("ORDERS_CURRENT: unknown");
    }

    @Test
    void aDroppedViewBlocksAllButTheChangesetThatRepairsIt() throws Exception {
        changeLog(VERIFY, FIRST);
        run("update");
        execute("DROP VIEW orders_current");
        assertThatThrownBy(() -> run("update")).hasMessageContaining("ORDERS_CURRENT: missing");

        changeLog(VERIFY, FIRST, changeSet("2", create("id", "revision: 1")));
        run("update");
        assertThat(values()).isEqualTo(BY_ID);
        assertThat(warnings()).isNotEmpty().allMatch(warning -> warning.contains("ORDERS_CURRENT: missing"));
    }

    @Test
    void ordinaryDeploysPassInSilence() throws Exception {
        String marked = changeSet(
                "marked", create("v"), "preConditions: [{onFail: MARK_RAN}, {tableExists: {tableName: nowhere}}]");
        for (String key : new String[] {"tenant", "tenant, id", "tenant, id"}) {
            changeLog(
                    VERIFY,
                    FIRST,
                    changeSet("2", create(key), "runOnChange: true"),
                    marked,
                    changeSet("test", create("v"), "context: test"));
            run("update", "contextFilter", "prod");
        }
        assertThat(values()).isEqualTo(BY_BOTH);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void onALastChangesetInXmlItChecksWhatWasJustDeployed() throws Exception {
        write("changelog.xml", FormatsTest.xml("""
                <changeSet id="1" author="me">
                  <rivet:createRivetDedupView tableName="orders" primaryKey="id" engine="postgres"/>
                  <sql>CREATE OR REPLACE VIEW orders_current AS SELECT v FROM orders__changes</sql>
                </changeSet>
                <changeSet id="verify" author="me" runAlways="true">
                  <preConditions><rivet:verifyRivetDedupViews/></preConditions>
                </changeSet>
                """));
        assertThatThrownBy(() -> run("update")).hasMessageContaining("ORDERS_CURRENT: altered");
    }

    @Test
    void takesNoParameters() throws Exception {
        changeLog("preConditions: [{verifyRivetDedupViews: {viewName: x}}]", FIRST);
        assertThatThrownBy(() -> run("update")).hasMessageContaining("takes no parameters, but has 'viewName'");
    }

    @Test
    void aPendingChangeExcusesOnlyItsOwnViewWhereverTheDotsAre() throws Exception {
        execute("CREATE SCHEMA \"a.b\"; CREATE SCHEMA \"a\"");
        String dropped =
                changeSet("1", create("id", "schemaName: '\"a.b\"', viewName: '\"c\"', changesSchemaName: public"));
        changeLog(VERIFY, dropped);
        run("update");
        execute("DROP VIEW \"a.b\".\"c\"");

        changeLog(
                VERIFY,
                dropped,
                changeSet("2", create("id", "schemaName: '\"a\"', viewName: '\"b.c\"', changesSchemaName: public")));
        assertThatThrownBy(() -> run("update")).hasMessageContaining("a.b.c: missing");
    }
}
