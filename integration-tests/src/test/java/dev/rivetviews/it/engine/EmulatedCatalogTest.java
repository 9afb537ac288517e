package dev.rivetviews.it.engine;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The catalog of the two emulated warehouses, in the shapes that their vendors document. */
@Extended
class EmulatedCatalogTest {
    private static final String REMARK = "it's \"a\" \\ $x ${y} ? --\nline";

    @Test
    void bigQueryListsTablesColumnsAndViews() {
        try (Scratch scratch = TestEngine.BIGQUERY.open()) {
            String query = "SELECT t.id FROM `analytics.t` AS t";
            scratch.execute(
                    "CREATE TABLE IF NOT EXISTS `analytics.t` (id INT64) CLUSTER BY id",
                    "INSERT INTO analytics.t (id) VALUES (1), (2), (3)",
                    "ALTER TABLE `analytics.t` ADD COLUMN IF NOT EXISTS id INT64, ADD COLUMN IF NOT EXISTS f FLOAT64",
                    "UPDATE `analytics`.`t` SET f = 0.5 WHERE id = 1",
                    "DELETE FROM t WHERE id = 3",
                    "CREATE OR REPLACE VIEW `analytics.v` OPTIONS(description=" + scratch.literal(REMARK) + ") AS "
                            + query);

            assertThat(scratch.rows("SELECT v.id, t.f FROM analytics.v v JOIN t USING (id) ORDER BY 1 DESC;"))
                    .containsExactly(row(2, null), row(1, 0.5));
            assertThat(scratch.rows("SELECT table_name, table_type FROM `analytics`.INFORMATION_SCHEMA.TABLES"))
                    .containsExactlyInAnyOrder(row("t", "BASE TABLE"), row("v", "VIEW"));
            assertThat(scratch.rows("SELECT column_name, data_type, ordinal_position FROM "
                            + scratch.table("INFORMATION_SCHEMA.COLUMNS") + " WHERE table_name = 't'"))
                    .containsExactlyInAnyOrder(row("id", "INT64", 1), row("f", "FLOAT64", 2));
            assertThat(scratch.rows("SELECT view_definition FROM `analytics.INFORMATION_SCHEMA.VIEWS`"))
                    .containsExactly(row(query));
            assertThat(scratch.rows("SELECT option_value FROM `analytics.INFORMATION_SCHEMA.TABLE_OPTIONS`"))
                    .containsExactly(row("\"it's \\\"a\\\" \\\\ $x ${y} ? --\\nline\""));

            scratch.execute("DROP VIEW IF EXISTS `analytics.v`", "DROP VIEW IF EXISTS `analytics.v`");
            assertThatThrownBy(() -> scratch.read("v")).hasMessageStartingWith("Not found: Table");
            assertThatThrownBy(() -> scratch.execute("CREATE VIEW `analytics.v` AS SELECT id FROM t"))
                    .hasMessageContaining("must be qualified with a dataset");
            assertThatThrownBy(() -> scratch.execute("CREATE OR REPLACE VIEW `analytics.t` AS SELECT 1 AS id"))
                    .hasMessageStartingWith("Already Exists");
        }
    }

    @Test
    void snowflakeShowsAViewAsItWasSubmitted() {
        try (Scratch scratch = TestEngine.SNOWFLAKE.open()) {
            String create = "CREATE OR REPLACE SECURE VIEW \"V\" COPY GRANTS COMMENT = " + scratch.literal(REMARK)
                    + " AS SELECT id, v FROM t";
            scratch.createLog("t", "id: int", "v: text");
            scratch.execute(create);

            assertThat(scratch.rows("SHOW VIEWS LIKE 'v' IN SCHEMA \"PUBLIC\""))
                    .singleElement()
                    .satisfies(view -> assertThat(view).contains("V", REMARK, create, true));
            assertThat(scratch.rows("SHOW TABLES IN SCHEMA " + scratch.catalogName() + ".PUBLIC"))
                    .singleElement()
                    .satisfies(
                            table -> assertThat(table).containsSequence("T", scratch.catalogName(), "PUBLIC", "TABLE"));
            assertThat(scratch.rows("DESCRIBE VIEW v"))
                    .map(column -> column.subList(0, 2))
                    .containsExactly(row("ID", "NUMBER(38,0)"), row("V", "VARCHAR(16777216)"));
            assertThat(scratch.rows("SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()"))
                    .containsExactly(row(scratch.catalogName(), "PUBLIC"));
            assertThatThrownBy(() -> scratch.rows("SELECT PARSE_JSON('{')")).hasMessageContaining("Malformed JSON");
        }
    }
}
