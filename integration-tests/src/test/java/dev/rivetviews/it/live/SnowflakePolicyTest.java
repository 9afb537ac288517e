package dev.rivetviews.it.live;

import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.assertRefused;
import static dev.rivetviews.it.live.Views.preflight;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A replacement goes ahead only if the view is known to have no policy, whatever the role may see. */
@Extended
class SnowflakePolicyTest {
    private static final String PINNED = CDC + ", columns: [id, v], remarks: 'it''s WITH MASKING POLICY none, AS \\'";
    private final Scratch scratch = TestEngine.SNOWFLAKE.open();

    @BeforeEach
    void deploy() {
        scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
        Views.deploy(scratch, PINNED);
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @Test
    void aPolicyIsNamedAndStopsOnlyAReplacement() throws SQLException {
        scratch.execute("ALTER VIEW t_current ADD ROW ACCESS POLICY own_region ON (id)");
        assertRefused(scratch, PINNED, "would remove its policies: OWN_REGION");
        assertThat(preflight(scratch, "drop: true")).isEmpty();
        scratch.execute("ALTER VIEW t_current DROP ROW ACCESS POLICY own_region");
        assertThat(preflight(scratch, PINNED)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"VIEW_OWNER", "OTHER_POLICIES"})
    void aPolicyThatTheRoleCannotListStopsItToo(String role) throws SQLException {
        scratch.execute("USE ROLE " + role);
        assertThat(preflight(scratch, PINNED)).isEmpty();
        scratch.execute("ALTER VIEW t_current MODIFY COLUMN v SET MASKING POLICY stars");
        assertRefused(scratch, PINNED, "would remove its policies: #unknown_policy");
    }

    @Test
    void aViewThatCannotBeInspectedIsLeftAlone() {
        scratch.execute("USE ROLE STRANGER");
        assertRefused(scratch, PINNED, "Cannot tell whether", "Insufficient privileges");
    }

    @Test
    void aSessionWithoutAWarehouseIsToldSoAndLosesNoPolicy() throws SQLException {
        scratch.execute("USE WAREHOUSE NONE");
        assertThat(preflight(scratch, PINNED)).singleElement().asString().contains("needs a virtual warehouse");
        scratch.execute("ALTER VIEW t_current ADD ROW ACCESS POLICY own_region ON (id)");
        assertRefused(scratch, PINNED, "would remove its policies: OWN_REGION");
    }

    @Test
    void printedSqlCreatesAViewAndKeepsItsPolicy() {
        scratch.execute(Views.script(scratch, PINNED + ", viewName: fresh").printed());
        assertThat(scratch.read("fresh")).isEmpty();
        scratch.execute(Views.script(scratch, PINNED).printed());
        scratch.execute("ALTER VIEW t_current ADD ROW ACCESS POLICY own_region ON (id)");
        assertThatThrownBy(() -> scratch.execute(Views.script(scratch, PINNED).printed()))
                .cause()
                .hasMessageContaining("would remove its policies");
    }

    @Test
    void aTaggedColumnKeepsItsNameAndType() throws SQLException {
        scratch.execute("ALTER VIEW t_current MODIFY COLUMN v SET TAG pii = 'yes'");
        assertThat(preflight(scratch, PINNED)).isEmpty();
        assertThat(preflight(scratch, CDC + ", columns: [id]")).isEmpty();
        assertRefused(scratch, CDC + ", columns: [id, {name: w, from: v}]", "would remove the tags of V");
        assertRefused(scratch, CDC + ", columns: [id, {name: v, from: v, type: int}]", "would remove the tags of V");
    }

    @Test
    void aPolicyOnTheLogMustTestTheKeyAndRulesOutAStoredResult() throws SQLException {
        String stored = PINNED + ", stored: true, maxLag: 5m";
        scratch.execute("ALTER TABLE t__changes ADD ROW ACCESS POLICY own ON (id)");
        assertThat(preflight(scratch, PINNED)).isEmpty();
        assertRefused(scratch, stored, "refreshed with its owner's rights");
        assertThatThrownBy(() -> scratch.execute(Views.script(scratch, stored).printed()))
                .cause()
                .hasMessageContaining("has a policy");

        scratch.execute("ALTER TABLE t__changes ADD ROW ACCESS POLICY own ON (id, v)");
        assertRefused(scratch, PINNED, "row access policy on V");
        assertThat(preflight(scratch, PINNED + ", accept: [row-security]")).isEmpty();
    }

    @Test
    void aReplacementKeepsTags() {
        scratch.execute("ALTER VIEW t_current SET TAG pii = 'yes'");
        Views.deploy(scratch, PINNED + ", revision: 1");
        String view = scratch.column(scratch.catalogName()) + "." + scratch.table("t_current");
        assertThat(scratch.rows("SELECT GET_DDL('VIEW', " + scratch.literal(view) + ")")
                        .toString())
                .contains("WITH TAG (pii = 'yes')");
    }
}
