package dev.rivetviews.it.live;

import static dev.rivetviews.it.live.Views.CDC;
import static dev.rivetviews.it.live.Views.assertRefused;
import static dev.rivetviews.it.live.Views.preflight;
import static org.assertj.core.api.Assertions.assertThat;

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
    void aReplacementKeepsTags() {
        scratch.execute("ALTER VIEW t_current SET TAG pii = 'yes'");
        Views.deploy(scratch, PINNED + ", revision: 1");
        String view = scratch.column(scratch.catalogName()) + "." + scratch.table("t_current");
        assertThat(scratch.rows("SELECT GET_DDL('VIEW', " + scratch.literal(view) + ")")
                        .toString())
                .contains("WITH TAG (pii = 'yes')");
    }
}
