package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A PostgreSQL database that 0.2 deployed goes on working under today's jar, with no step. */
class ReleasedDatabaseTest {
    @ParameterizedTest
    @EnumSource(names = {"FLYWAY", "LIQUIBASE"})
    void validatesRunsNothingAndFollowsLoads(Tool tool, @TempDir Path folder) throws Exception {
        try (Released released = Released.restore("0.2.0", TestEngine.POSTGRES, tool, folder)) {
            Scratch database = released.database();
            List<List<Object>> checksums = released.checksums();

            released.deploy();
            released.deploy();
            database.insert(
                    "orders__changes",
                    row("delete", "{\"lsn\":\"0/4\"}", 0, 1, "b", null),
                    row("insert", "{\"lsn\":\"0/5\"}", 0, 2, "a", "loaded"));

            assertThat(released.checksums()).isEqualTo(checksums);
            assertThat(database.rows("SELECT id, v FROM orders_current WHERE NOT __is_deleted"))
                    .containsExactlyInAnyOrder(row(1, "new"), row(2, "loaded"));
            assertThat(database.rows("SELECT id, amount::text FROM payments_current WHERE NOT __is_deleted"))
                    .containsExactly(row(1, "9.50"));
            assertThat(database.rows("SELECT name FROM customers_history ORDER BY __version"))
                    .containsExactly(row("Ann"), row("Anne"));
            assertThat(database.rows("SELECT units FROM stock_current")).containsExactly(row(4));
            String notes = tool == Tool.FLYWAY ? "app.notes_current" : "notes_current";
            assertThat(database.rows("SELECT v FROM prices_current UNION ALL SELECT v FROM " + notes))
                    .containsExactly(row("new"), row("new"));
        }
    }
}
