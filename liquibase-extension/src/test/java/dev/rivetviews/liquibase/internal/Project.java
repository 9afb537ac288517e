package dev.rivetviews.liquibase.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import liquibase.Scope;
import liquibase.command.CommandResults;
import liquibase.command.CommandScope;
import liquibase.logging.core.NoOpLogService;
import liquibase.resource.DirectoryResourceAccessor;
import liquibase.ui.LoggerUIService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A folder of changelogs and an H2 database, on which tests run Liquibase's own commands. The log is such that the
 * values in the view tell its key: see {@link #BY_ID} and its neighbours.
 */
abstract class Project {
    static final List<String> BY_ID = List.of("c", "d");
    static final List<String> BY_TENANT = List.of("b", "d");
    static final List<String> BY_BOTH = List.of("b", "c", "d");

    @TempDir
    Path folder;

    final List<String> messages = new ArrayList<>();
    String url = "jdbc:h2:mem:" + UUID.randomUUID();
    String changeLog = "changelog.yaml";
    CommandResults results;
    private Connection connection;

    @BeforeEach
    void createLog() throws SQLException {
        connection = DriverManager.getConnection(url);
        execute("""
                CREATE TABLE orders__changes (__op VARCHAR, __pos VARCHAR, __seq BIGINT, id INT, tenant INT, v VARCHAR);
                INSERT INTO orders__changes VALUES
                  ('insert', '{"lsn":"0/9"}', 0, 1, 1, 'a'),
                  ('update', '{"lsn":"0/A"}', 0, 1, 1, 'b'),
                  ('insert', '{"lsn":"0/B"}', 0, 1, 2, 'c'),
                  ('insert', '{"lsn":"0/C"}', 0, 2, 2, 'd')
                """);
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    static String create(String primaryKey, String... more) {
        return "{createRivetDedupView: {tableName: orders, engine: postgres, primaryKey: [" + primaryKey + "], "
                + String.join(", ", more) + "}}";
    }

    static String drop() {
        return "{dropRivetDedupView: {tableName: orders}}";
    }

    static String changeSet(String id, String changes, String... attributes) {
        return "changeSet: {id: " + id + ", author: me, changes: [" + changes + "], " + String.join(", ", attributes)
                + "}";
    }

    static String yaml(String... entries) {
        return "databaseChangeLog:\n- " + String.join("\n- ", entries) + "\n";
    }

    void changeLog(String... entries) throws IOException {
        write("changelog.yaml", yaml(entries));
    }

    /** The file written last is the one that commands run. */
    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
        changeLog = name;
    }

    /** Runs a command with arguments given as name and value, and returns what it printed. */
    String run(String command, Object... arguments) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        CommandScope scope = new CommandScope(command)
                .addArgumentValue("url", url)
                .addArgumentValue("changelogFile", changeLog)
                .setOutput(output);
        for (int i = 0; i < arguments.length; i += 2) {
            scope.addArgumentValue((String) arguments[i], arguments[i + 1]);
        }

        LoggerUIService console = new LoggerUIService() {
            @Override
            public void sendMessage(String message) {
                messages.add(message);
            }
        };
        Map<String, Object> settings = Map.of(
                Scope.Attr.resourceAccessor.name(),
                new DirectoryResourceAccessor(folder),
                Scope.Attr.ui.name(),
                console,
                Scope.Attr.logService.name(),
                new NoOpLogService());
        results = Scope.child(settings, scope::execute);
        return output.toString(UTF_8);
    }

    void rollBack(int count, Object... arguments) throws Exception {
        List<Object> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("count", count));
        run("rollbackCount", all.toArray());
    }

    List<String> warnings() {
        return messages.stream()
                .filter(message -> message.startsWith("WARNING: "))
                .toList();
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    List<String> query(String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    List<String> values() throws SQLException {
        return query("SELECT v FROM orders_current ORDER BY v");
    }

    List<String> views() throws SQLException {
        return query(
                "SELECT table_name FROM information_schema.views WHERE table_schema <> 'INFORMATION_SCHEMA' ORDER BY 1");
    }

    List<String> columns(String view) throws SQLException {
        return query("SELECT LOWER(column_name) FROM information_schema.columns WHERE table_name = UPPER('" + view
                + "') ORDER BY ordinal_position");
    }

    /** The comments of each row, without the fingerprint at their front. */
    List<String> notes() throws SQLException {
        return history("comments").stream()
                .map(text -> text.replaceFirst("^\\[fingerprint \\p{XDigit}{64}]", ""))
                .toList();
    }

    List<String> history(String column) throws SQLException {
        return query("SELECT " + column + " FROM databasechangelog ORDER BY orderexecuted");
    }
}
