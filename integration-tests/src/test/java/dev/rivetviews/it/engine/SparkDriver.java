package dev.rivetviews.it.engine;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Hive's JDBC driver from pyspark, dressed as Databricks' own, which will not talk to another server. Flyway's module needs
 * that. It also applies {@link DatabricksRules}.
 */
public final class SparkDriver implements Driver {
    private static final String PREFIX = "jdbc:databricks://127.0.0.1:";

    private static Driver hive;

    static {
        try {
            DriverManager.registerDriver(new SparkDriver());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private interface Dress {
        Object answer(String method, Object[] arguments, Callable<Object> real) throws Exception;
    }

    static synchronized String url(String address, String schema) {
        if (hive == null) {
            try {
                hive = loadHive();
            } catch (IOException | ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return "jdbc:databricks://" + address + "/" + schema;
    }

    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        if (!acceptsURL(url)) {
            return null;
        }
        Connection connection = hive.connect(url.replace("jdbc:databricks:", "jdbc:hive2:") + ";auth=noSasl", info);
        try (Statement statement = connection.createStatement()) {
            // SHOW then names its columns as on Databricks.
            statement.execute("SET spark.sql.legacy.keepCommandOutputSchema = true");
        }
        DatabricksRules rules = new DatabricksRules(connection);
        return dressed(Connection.class, connection, (method, arguments, real) -> switch (method) {
            case "getMetaData" -> metaData(connection.getMetaData(), url);
            case "createStatement" -> statement((Statement) real.call(), rules);
            default -> real.call();
        });
    }

    private static DatabaseMetaData metaData(DatabaseMetaData hives, String url) {
        return dressed(DatabaseMetaData.class, hives, (method, arguments, real) -> switch (method) {
            case "getDatabaseProductName" -> "SparkSQL";
            case "getURL" -> url;
            case "getUserName" -> "tester";
            default -> real.call();
        });
    }

    private static Statement statement(Statement hives, DatabricksRules rules) {
        return dressed(Statement.class, hives, (method, arguments, real) -> switch (method) {
            case "execute", "executeQuery" -> {
                arguments[0] = rules.translate((String) arguments[0]);
                yield real.call();
            }
            case "setEscapeProcessing" -> null;
            case "getUpdateCount" -> -1;
            default -> real.call();
        });
    }

    private static <T> T dressed(Class<T> type, T inner, Dress dress) {
        return type.cast(Proxy.newProxyInstance(
                SparkDriver.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    try {
                        return dress.answer(method.getName(), arguments, () -> method.invoke(inner, arguments));
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    /** In a class loader of its own, since Spark's jars clash with those of the tests. */
    private static Driver loadHive() throws IOException, ReflectiveOperationException {
        String home = Processes.run(PythonEnvironment.commandOf(
                SparkServer.REQUIREMENTS,
                "python",
                "-c",
                "import importlib.util as u; print(u.find_spec('pyspark').submodule_search_locations[0])"));
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(home.strip(), "jars"))) {
            for (Path jar : files.filter(file -> !file.getFileName().toString().startsWith("log4j-slf4j"))
                    .toList()) {
                jars.add(jar.toUri().toURL());
            }
        }
        ClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
        return (Driver) loader.loadClass("org.apache.hive.jdbc.HiveDriver")
                .getConstructor()
                .newInstance();
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(PREFIX);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }
}
