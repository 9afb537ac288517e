package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.CDC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.internal.live.Preflight;
import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A replacement shows readers no column and no deleted row that its definition does not ask for by name. */
class ExposureTest {
    private static final String HIDDEN = CDC + ", tombstones: hidden";

    @ParameterizedTest
    @EnumSource(TestEngine.class)
    void whatAViewHidesStaysHiddenUntilItIsNamed(TestEngine engine) throws SQLException {
        try (Scratch db = engine.open()) {
            db.createLog("t__changes", "__op: text", "__pos: text", "__seq: int", "id: int", "ssn: text");
            db.insert("t__changes", row("delete", Views.lsn(1), 0, 1, "secret"));
            db.execute("CREATE VIEW " + db.table("t_current") + " AS SELECT id FROM " + db.table("t__changes"));
            assertRefused(db, HIDDEN, "would gain the columns");
            assertRefused(db, CDC + ", columns: [id]", "deleted rows");
            assertThat(Preflight.check(Views.database(db), Views.script(db, CDC), () -> true, warning -> {}))
                    .as("a superseded version is skipped")
                    .isFalse();

            deploy(db, HIDDEN + ", columns: [id]");
            assertRefused(db, HIDDEN, "would gain the columns");
            assertRefused(db, CDC + ", columns: [id]", "deleted rows");

            deploy(db, HIDDEN + ", excludeColumns: [ssn]");
            assertRefused(db, HIDDEN, "would gain the columns");
            assertThat(db.read("t_current")).isEmpty();

            deploy(db, CDC + ", columns: [id, ssn], tombstones: as-logged");
            deploy(db, CDC);
            assertThat(db.read("t_current")).containsExactly(row(true, 1, "secret"));
        }
    }

    @Test
    void aViewThatLostItsStampOrWhoseLogGrewIsIssuedAgain() throws SQLException {
        try (Scratch db = TestEngine.POSTGRES.open()) {
            db.createLog("t__changes", Scratch.CDC_COLUMNS);
            String keys = CDC + ", excludeColumns: [v]";
            deploy(db, keys);
            db.execute("ALTER TABLE t__changes ADD added int");
            deploy(db, keys);
            assertThat(db.columnsOf("t_current")).containsExactly("__is_deleted", "id", "added");

            db.execute("COMMENT ON VIEW t_current IS 'mine'");
            assertThat(Views.preflight(db, keys)).singleElement().asString().contains("no Rivet Views stamp");
            assertRefused(db, CDC + ", tombstones: as-logged", "would gain the columns v");
        }
    }

    @Test
    @Extended
    void sqlSecurityOnClickHouseIsNotLost() throws SQLException {
        try (Scratch db = TestEngine.CLICKHOUSE.open()) {
            db.createLog("t__changes", Scratch.CDC_COLUMNS);
            deploy(db, CDC);
            db.execute("ALTER TABLE t_current MODIFY SQL SECURITY NONE");
            assertRefused(db, CDC, "would remove its SQL SECURITY NONE");
            db.execute("ALTER TABLE t_current MODIFY SQL SECURITY INVOKER");
            deploy(db, CDC + ", columns: [id], stored: true, maxLag: 1h");
            assertThat(db.read("t_current")).isEmpty();
        }
    }

    private static void deploy(Scratch db, String keys) throws SQLException {
        Views.preflight(db, keys);
        db.execute(Views.script(db, keys).printed());
    }

    private static void assertRefused(Scratch db, String keys, String reason) {
        Views.assertRefused(db, keys, reason);
        assertThatThrownBy(() -> db.execute(Views.script(db, keys).printed()))
                .cause()
                .hasMessageContaining(reason);
    }
}
