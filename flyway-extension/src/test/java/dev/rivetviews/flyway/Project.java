package dev.rivetviews.flyway;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder of migrations and an H2 database whose log gives different rows for each key. */
abstract class Project {
    static final String BY_ID = "tableName: orders\nprimaryKey: [id]\nengine: postgres\n";
    static final String BY_TENANT_AND_ID = "tableName: orders\nprimaryKey: [tenant, id]\nengine: postgres\n";
    static final List<String> ROWS_BY_ID = List.of("b 1 other");
    static final List<String> ROWS_BY_TENANT_AND_ID = List.of("a 1 paid", "b 1 other");

    private static final Logger ROOT_LOGGER = Logger.getLogger("");

    @TempDir
    Path folder;

    final String url = "jdbc:h2:mem:" + UUID.randomUUID();
    final List<String> warnings = new ArrayList<>();

    private Connection connection;
    private Handler[] consoleHandlers;
    private final Handler recorder = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().equals(Level.WARNING) && entry.getLoggerName().startsWith("dev.rivetviews")) {
                warnings.add(entry.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void open() throws SQLException {
        consoleHandlers = ROOT_LOGGER.getHandlers();
        List.of(consoleHandlers).forEach(ROOT_LOGGER::removeHandler);
        ROOT_LOGGER.addHandler(recorder);
        connection = DriverManager.getConnection(url, "sa", "");
        createLog("orders__changes");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
        ROOT_LOGGER.removeHandler(recorder);
        List.of(consoleHandlers).forEach(ROOT_LOGGER::addHandler);
    }

    void createLog(String name) {
        execute("CREATE TABLE " + name
                + " (__op VARCHAR, __pos VARCHAR, __seq BIGINT, tenant VARCHAR, id INT, status VARCHAR)");
        execute(
                "INSERT INTO " + name + " VALUES ('update', '{\"lsn\":\"0/10\"}', 0, 'a', 1, 'paid'),"
                        + " ('insert', '{\"lsn\":\"0/F\"}', 0, 'a', 1, 'new'), ('insert', '{\"lsn\":\"1/0\"}', 0, 'b', 1, 'other')");
    }

    FluentConfiguration configure() {
        return configure(getClass().getClassLoader());
    }

    FluentConfiguration configure(ClassLoader classLoader) {
        return unnamed(classLoader).resolvers(new RivetViewsResolver());
    }

    /** A configuration that names none of our classes. */
    FluentConfiguration unnamed(ClassLoader classLoader) {
        return Flyway.configure(classLoader)
                .dataSource(url, "sa", "")
                .locations("filesystem:" + folder)
                .baselineOnMigrate(true)
                .baselineVersion("0");
    }

    Flyway flyway() {
        return configure().load();
    }

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each row's values, joined by spaces. */
    List<String> rows(String sql) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    row.add(result.getString(i));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    List<String> orders() {
        return orders("orders_current");
    }

    List<String> orders(String view) {
        return rows("SELECT tenant, id, status FROM " + view + " WHERE NOT __is_deleted ORDER BY 1, 2");
    }

    List<String> views() {
        return rows(
                "SELECT table_name FROM information_schema.views WHERE table_schema <> 'INFORMATION_SCHEMA' ORDER BY 1");
    }

    List<String> history() {
        return rows(
                "SELECT \"version\", \"description\", \"type\", REGEXP_REPLACE(\"script\", ' .rivet-views fingerprint=[0-9a-f]{64}.$', '') FROM \"flyway_schema_history\" WHERE \"checksum\" IS NOT NULL ORDER BY \"installed_rank\"");
    }
}
