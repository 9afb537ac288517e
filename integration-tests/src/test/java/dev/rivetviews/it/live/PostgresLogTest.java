package dev.rivetviews.it.live;

import static dev.rivetviews.it.live.Views.CDC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.internal.live.ViewReport.Status;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What PostgreSQL lets happen between a view and its log. */
class PostgresLogTest {
    private static final String PINNED = CDC + ", columns: [id, v]";
    private final Scratch scratch = TestEngine.POSTGRES.open();

    @BeforeEach
    void createLog() {
        scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"NONE", "pg_monitor"})
    void aViewThatFollowedItsRenamedLogIsAlteredForAnyRole(String role) throws SQLException {
        Views.deploy(scratch, PINNED);
        scratch.execute("ALTER TABLE t__changes RENAME TO archived");
        assertThat(Views.statuses(scratch, PINNED)).containsExactly(Status.ALTERED, Status.LOG_MISSING);
        scratch.createLog("t__changes", Scratch.CDC_COLUMNS);
        scratch.execute("SET ROLE " + role);
        assertThat(Views.verify(scratch, PINNED))
                .singleElement()
                .asString()
                .contains("altered: it reads", "public.archived, not", "renamed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NONE", "pg_monitor"})
    void aViewThatFollowedARenamedColumnIsAlteredForAnyRole(String role) throws SQLException {
        Views.deploy(scratch, PINNED);
        scratch.execute(
                "ALTER TABLE t__changes RENAME v TO old", "ALTER TABLE t__changes ADD v text", "SET ROLE " + role);
        assertThat(Views.verify(scratch, PINNED).get(0))
                .asString()
                .contains("altered: it reads old of its log, and not v");
    }
}
