package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB's search path always includes main, and a script that runs in another schema leaves that alone. */
class DuckDbSchemaTest {
    private static final String PLAIN = Views.CDC + ", columns: [id, v]";
    private static final String STORED = PLAIN + ", stored: true";

    @ParameterizedTest
    @ValueSource(strings = {"drop: true", PLAIN, STORED})
    void aNamesakeInMainKeepsItsStoredResult(String change) {
        try (Scratch db = TestEngine.DUCKDB.open()) {
            db.execute("USE main");
            db.createLog("t__changes", Scratch.CDC_COLUMNS);
            Views.deploy(db, STORED);
            db.execute("CREATE SCHEMA other", "CREATE TABLE other.t__changes AS FROM t__changes", "USE other");

            Views.deploy(db, change);
            Views.deploy(db, "drop: true");

            assertThat(db.rows("SELECT table_name FROM information_schema.tables WHERE table_schema = 'other'"))
                    .containsExactly(row("t__changes"));
            db.execute("USE main");
            db.insert("t__changes", row("insert", Views.lsn(1), 0, 1, "a"));
            assertThat(db.read("t_current")).containsExactly(row(false, 1, "a"));
        }
    }
}
