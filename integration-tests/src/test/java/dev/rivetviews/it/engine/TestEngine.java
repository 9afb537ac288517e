package dev.rivetviews.it.engine;

import java.sql.SQLException;

/** The engines that execute generated SQL. A server starts on first use and serves the whole JVM. */
public enum TestEngine {
    H2("h2"),
    /** H2 as Spring projects often set it up: {@code MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE}. */
    H2_POSTGRESQL_MODE("h2"),
    POSTGRES("postgres"),
    DUCKDB("duckdb"),
    /** ZetaSQL behind a JDBC facade. Give Flyway the data source, because it would load Simba's driver for the URL. */
    BIGQUERY("bigquery"),
    /** The fakesnow emulator behind Snowflake's own driver. */
    SNOWFLAKE("snowflake"),
    /** The embedded engine behind an HTTP bridge, and ClickHouse's own driver. */
    CLICKHOUSE("clickhouse");

    private final String warehouseKey;

    TestEngine(String warehouseKey) {
        this.warehouseKey = warehouseKey;
    }

    /** The value of the {@code warehouse} key that selects this engine's dialect. */
    public String warehouseKey() {
        return warehouseKey;
    }

    /** Whether the basic suite covers this engine. The others need Python, or run on few kinds of machine. */
    boolean isBasic() {
        return this == H2 || this == H2_POSTGRESQL_MODE || this == POSTGRES || this == DUCKDB;
    }

    /** An empty database of the caller's own. Where the engine cannot run, the test is skipped, or fails in CI. */
    public Scratch open() {
        if (!isBasic()) {
            Suites.requireExtended(this);
        }
        try {
            return switch (this) {
                case H2 -> InProcessDatabases.h2();
                case H2_POSTGRESQL_MODE -> InProcessDatabases.h2InPostgresqlMode();
                case POSTGRES -> PostgresServer.shared().newDatabase();
                case DUCKDB -> InProcessDatabases.duckDb();
                case BIGQUERY -> InProcessDatabases.zetaSql();
                case SNOWFLAKE -> FakesnowServer.shared().newDatabase();
                case CLICKHOUSE -> ClickHouseServer.shared().newDatabase();
            };
        } catch (SQLException e) {
            throw new SqlFailure("opening " + this, e);
        }
    }
}
