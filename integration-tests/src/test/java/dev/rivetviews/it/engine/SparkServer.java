package dev.rivetviews.it.engine;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The JVM's Spark, with Delta, on loopback. It is no {@link TestEngine}, because its statements are too slow for the tests
 * that run on each of those. {@code -Dspark.settings=usual} gives it Spark's own settings and a Hive metastore, and {@code -Dspark.port} names a {@code spark_server.py} that is running already.
 */
public final class SparkServer {
    static final String REQUIREMENTS = "requirements-spark.txt";

    private static SparkServer shared;

    private PythonServer process;
    private final String address;

    private SparkServer(String settings) {
        if (System.getProperty("spark.port") == null) {
            process = PythonServer.start(REQUIREMENTS, "spark_server.py", deltaJars(), settings);
            address = process.address();
        } else {
            address = "127.0.0.1:" + Integer.getInteger("spark.port");
        }
    }

    /** An empty schema on a server that is set up for tiny tables. Its own connection makes Parquet tables, and others Delta's. */
    public static synchronized Scratch open() {
        Suites.requireExtended("Spark");
        if (shared == null
                || (shared.process != null && !shared.process.process().isAlive())) {
            shared = new SparkServer(System.getProperty("spark.settings", "quick"));
        }
        Scratch scratch = shared.newSchema();
        scratch.execute("SET spark.sql.sources.default = parquet");
        return scratch;
    }

    /** Another server, with Spark's own settings. It ends with this JVM. */
    public static SparkServer withUsualSettings() {
        return new SparkServer("usual");
    }

    public Scratch newSchema() {
        String name = "scratch_" + UUID.randomUUID().toString().substring(0, 8);
        try {
            administer("CREATE SCHEMA " + name);
            return new Scratch(
                    new Scratch.Place("spark", Spelling.SPARK, "spark_catalog", name),
                    login(name),
                    // Dropping each table would be slow, and the metastore is in the server's memory.
                    () -> {});
        } catch (SQLException e) {
            throw new SqlFailure("opening Spark", e);
        }
    }

    private void administer(String sql) throws SQLException {
        try (Connection connection = login("default").getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private Login login(String schema) {
        return new Login(SparkDriver.url(address, schema), "tester", "correct-horse-battery");
    }

    private static String deltaJars() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> Path.of(jar).getFileName().toString().matches("(delta|unitycatalog)-.*[.]jar"))
                .collect(joining(File.pathSeparator));
    }
}
