package dev.rivetviews.it.cli;

import static dev.rivetviews.it.engine.Rows.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.PostgresServer;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code reconcile} compares values, however each database types and prints them. */
class ReconcileValuesTest {
    private static final String VIEW = "views: [{tableName: t, primaryKey: [id], mode: events, orderBy: [id]}]";

    /** A source's type and value, a log's type, the same value there, and a near miss. */
    private record Sample(String sourceType, String value, String logType, String same, String other) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("numeric(10,2)", "1.50", "DECIMAL(18,6)", "1.5", "1.500001"),
            new Sample("bigint", "9007199254740993", "VARCHAR", "'9007199254740993'", "'9007199254740992'"),
            new Sample("real", "0.1", "DOUBLE PRECISION", "CAST(0.1 AS REAL)", "0.1000001"),
            new Sample("double precision", "1e-300", "DOUBLE PRECISION", "1e-300", "0"),
            new Sample("boolean", "TRUE", "SMALLINT", "1", "0"),
            new Sample("boolean", "FALSE", "BOOLEAN", "FALSE", "NULL"),
            new Sample("char(4)", "'ab'", "VARCHAR", "'ab'", "'AB'"),
            new Sample("text", "'NULL'", "VARCHAR", "'NULL'", "NULL"),
            new Sample("text", "'é😀 '", "VARCHAR", "'é😀 '", "'é😀'"),
            new Sample(
                    "uuid",
                    "'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'",
                    "VARCHAR",
                    "'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'",
                    "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a12'"),
            new Sample(
                    "jsonb",
                    "'{\"b\": 1.0, \"a\": [1, 2]}'",
                    "VARCHAR",
                    "'{\"a\":[1,2],\"b\":1}'",
                    "'{\"a\":[2,1],\"b\":1}'"),
            new Sample("date", "'1500-02-28'", "DATE", "DATE '1500-02-28'", "DATE '1500-03-01'"),
            new Sample("time", "'03:04:05'", "TIME", "TIME '03:04:05'", "TIME '15:04:05'"),
            new Sample("int[]", "'{1,NULL}'", "BIGINT ARRAY", "ARRAY[1, NULL]", "ARRAY[1, 0]"),
            new Sample("text[]", "ARRAY['a,b', 'c']", "VARCHAR ARRAY", "ARRAY['a,b', 'c']", "ARRAY['a', 'b,c']"),
            new Sample("money", "1234.5", "DECIMAL(18,2)", "1234.5", "1234.51"),
            new Sample("inet", "'10.0.0.1/8'", "VARCHAR", "'10.0.0.1/8'", "'10.0.0.1'"),
            // In many zones this hour does not exist.
            new Sample(
                    "timestamp",
                    "'2026-03-29 02:30:00.000001'",
                    "TIMESTAMP",
                    "TIMESTAMP '2026-03-29 02:30:00.000001'",
                    "TIMESTAMP '2026-03-29 03:30:00.000001'"),
            new Sample(
                    "timestamptz",
                    "'2026-01-05 12:00:00+02'",
                    "TIMESTAMP WITH TIME ZONE",
                    "'2026-01-05 10:00:00+00'",
                    "'2026-01-05 12:00:00+00'"),
            new Sample(
                    "timestamptz",
                    "'2026-01-05 12:00:00+02'",
                    "TIMESTAMP",
                    "'2026-01-05 10:00:00'",
                    "'2026-01-05 12:00:00'"),
            new Sample(
                    "timestamptz",
                    "'2026-01-05 12:00:00+02'",
                    "VARCHAR",
                    "'2026-01-05T10:00:00Z'",
                    "'2026-01-05T12:00:00Z'"));

    @TempDir
    private Path root;

    @AutoClose
    private final Scratch source = TestEngine.POSTGRES.open();

    /** The types of one kind of database, which most others lack. */
    private static final List<Sample> POSTGRES_TYPES = List.of(
            same("interval", "'1 year -2 days 03:04:05.5'", "'1 year 2 days 03:04:05.5'"),
            same("bytea", "'\\x00ff'", "'__debezium_unavailable_value'"),
            same("text[]", "'{a}'", "'{__debezium_unavailable_value}'"),
            same("int[]", "'{{1,2},{3,4}}'", "'{1,2,3,4}'"),
            same("timestamptz[]", "'{2026-01-05 12:00+02}'", "'{2026-01-05 12:00+03}'"),
            same("bytea[]", "ARRAY['a'::bytea]", "ARRAY['b'::bytea]"),
            same("money", "1234.5", "1234.51"),
            same("inet", "'::1'", "'::2'"),
            same("int4range", "'[1,3)'", "'[1,3]'"),
            same("bit(3)", "'101'", "'100'"),
            same("timetz", "'03:04:05+02'", "'03:04:05+03'"),
            same("point", "'(1,2)'", "'(2,1)'"),
            same("tsvector", "'a b'", "'a'"));

    private static final List<Sample> AS_DEBEZIUM_ENCODES = List.of(
            new Sample("bytea", "'\\x00ff'", "VARCHAR", "'AP8='", "'X19kZWJleml1bV91bmF2YWlsYWJsZV92YWx1ZQ=='"),
            new Sample("text[]", "'{a}'", "VARCHAR", "'[\"a\"]'", "'[\"__debezium_unavailable_value\"]'"),
            new Sample("int[]", "'{1,2}'", "JSON", "'[1, 2]'", "'[2, 1]'"),
            new Sample("interval", "'1 mon 00:00:01'", "BIGINT", "2629801000000", "2629801000001"),
            new Sample("interval", "'14 mons -00:05:06.5'", "VARCHAR", "'P1Y2M0DT0H-5M-6.5S'", "'P1Y2M0DT0H5M6.5S'"),
            new Sample("interval", "'14 mons 1 day'", "INTERVAL", "'14 months 24 hours'", "'14 months'"));

    @ParameterizedTest
    @EnumSource(names = {"H2", "DUCKDB", "POSTGRES"})
    void equalValuesMatchAndNearMissesDoNot(TestEngine engine) throws Exception {
        assertOnlyTheNearMissesDiffer(engine, SAMPLES, VIEW);
    }

    @Test
    void comparesEveryTypeWithinOneKindOfDatabase() throws Exception {
        assertOnlyTheNearMissesDiffer(TestEngine.POSTGRES, POSTGRES_TYPES, VIEW);
    }

    @ParameterizedTest
    @EnumSource(names = {"DUCKDB", "POSTGRES"})
    void comparesWhatDebeziumEncodes(TestEngine engine) throws Exception {
        assertOnlyTheNearMissesDiffer(
                engine,
                AS_DEBEZIUM_ENCODES,
                "views: [{tableName: t, primaryKey: [id], producer: debezium, engine: mysql}]");
    }

    private void assertOnlyTheNearMissesDiffer(TestEngine engine, List<Sample> samples, String view) throws Exception {
        try (Scratch warehouse = engine.open()) {
            String row = values(samples, Sample::value);
            source.execute(
                    "CREATE TABLE t (id int PRIMARY KEY, " + columns(samples, Sample::sourceType) + ")",
                    "INSERT INTO t VALUES (1, " + row + "), (2, " + row + ")");
            warehouse.execute(
                    "CREATE TABLE t__changes (id BIGINT, " + columns(samples, Sample::logType) + ")",
                    "INSERT INTO t__changes VALUES (1, " + values(samples, Sample::same) + ")",
                    "INSERT INTO t__changes VALUES (2, " + values(samples, Sample::other) + ")");
            if (!view.equals(VIEW)) {
                Stream.of(
                                "__op VARCHAR DEFAULT 'c'",
                                "__deleted VARCHAR DEFAULT 'false'",
                                "__source_file VARCHAR DEFAULT 'b.1'",
                                "__source_pos BIGINT DEFAULT 4",
                                "__source_row BIGINT DEFAULT 0")
                        .forEach(column -> warehouse.execute("ALTER TABLE t__changes ADD COLUMN " + column));
            }
            Checkout checkout = deploy(warehouse, view);
            assertThat(checkout.reconcile(1, warehouse, source))
                    .containsIgnoringCase("differing: 1 key with other values in the view\n    columns: "
                            + columns(samples, any -> "(1)") + "\n    keys: 2\n")
                    .doesNotContain("not compared");

            source.execute("DELETE FROM t WHERE id = 2");
            warehouse.execute("DELETE FROM t__changes WHERE id = 2");
            assertThat(checkout.reconcile(0, warehouse, source)).contains(": matches ");
        }
    }

    @Test
    void aViewWithColumnsThatCannotBeComparedIsNeverSaidToMatch() throws Exception {
        try (Scratch warehouse = TestEngine.DUCKDB.open()) {
            source.execute(
                    "CREATE TABLE t (id int PRIMARY KEY, span int4range, day date, raw bytea)",
                    "INSERT INTO t VALUES (1, '[1,2)', '2026-01-05', '\\x00ff')");
            warehouse.execute(
                    "CREATE TABLE t__changes AS SELECT 1 AS id, [2] AS span, 20458 AS day, unhex('00ff') AS raw");
            Checkout checkout = deploy(warehouse, VIEW);
            assertThat(checkout.reconcile(0, warehouse, source))
                    .contains(
                            "t_current: was partly compared with",
                            "partly-compared: the values of [span, day] were not compared",
                            "columns not compared: span (cannot compare int4range with INTEGER[]), day (cannot compare date with INTEGER)\n",
                            "0 with differences, 1 partly compared.")
                    .doesNotContain("matches");

            source.execute("ALTER TABLE t ALTER id TYPE int[] USING ARRAY[id]");
            assertThat(checkout.reconcile(1, warehouse, source)).contains("key-not-compared");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DUCKDB", "POSTGRES", "BIGQUERY", "SNOWFLAKE"})
    void aTimeKeepsItsFraction(TestEngine engine) throws Exception {
        try (Scratch warehouse = engine.open()) {
            source.execute(
                    "CREATE TABLE t (id int PRIMARY KEY, opens time)",
                    "INSERT INTO t VALUES (1, '03:04:05.123456'), (2, '03:04:05.123456')");
            warehouse.createLog("t__changes", "id: int", "opens: TIME");
            warehouse.execute("INSERT INTO " + warehouse.table("t__changes")
                    + " (id, opens) VALUES (1, TIME '03:04:05.123456'), (2, TIME '03:04:05.123')");

            assertThat(deploy(warehouse, VIEW).reconcile(1, warehouse, source))
                    .containsSubsequence("differing: 1 key", "keys: 2");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "H2_POSTGRESQL_MODE", "POSTGRES", "DUCKDB", "BIGQUERY", "SNOWFLAKE", "CLICKHOUSE"})
    void readsTheViewOnEveryWarehouse(TestEngine engine) throws Exception {
        try (Scratch warehouse = engine.open()) {
            source.execute(
                    "CREATE TABLE t (id int PRIMARY KEY, v text, seen timestamp)",
                    "INSERT INTO t VALUES (1, 'a', NULL), (2, 'b', NULL), (3, 'c', NULL)");
            warehouse.createLog("t__changes", "id: int", "v: text", "seen: timestamp");
            warehouse.insert("t__changes", row(1, "a", null), row(2, "B", null), row(4, "d", null));

            assertThat(deploy(warehouse, VIEW).reconcile(1, warehouse, source))
                    .containsSubsequence(
                            "missing: 1 key", "keys: 3", "extra: 1 key", "keys: 4", "differing: 1 key", "keys: 2")
                    .doesNotContain("not compared");
        }
    }

    @Test
    void hidesTheSourcesPassword() throws Exception {
        try (Scratch warehouse = TestEngine.DUCKDB.open()) {
            warehouse.createLog("t__changes", "id: int");

            assertThat(deploy(warehouse, VIEW)
                            .run(
                                    3,
                                    "reconcile",
                                    "--url",
                                    warehouse.url(),
                                    "--source-url",
                                    source.url() + "?user=" + PostgresServer.PASSWORD_USER + "&password=wrong-horse"))
                    .contains("password authentication failed")
                    .doesNotContain("wrong-horse");
        }
    }

    private Checkout deploy(Scratch warehouse, String view) throws Exception {
        Checkout checkout = new Checkout(root, Tool.FLYWAY)
                .project(warehouse.warehouseKey(), "defaults: {schemaName: " + warehouse.schemaName() + "}\n" + view);
        checkout.run(0, "generate");
        checkout.deploy(warehouse, Map.of());
        return checkout;
    }

    private static Sample same(String type, String value, String other) {
        return new Sample(type, value, type, value, other);
    }

    private static String columns(List<Sample> samples, Function<Sample, String> after) {
        return IntStream.range(0, samples.size())
                .mapToObj(i -> "c" + i + " " + after.apply(samples.get(i)))
                .collect(joining(", "));
    }

    private static String values(List<Sample> samples, Function<Sample, String> value) {
        return samples.stream().map(value).collect(joining(", "));
    }
}
