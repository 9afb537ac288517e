package dev.rivetviews.it.benchmark;

import static dev.rivetviews.it.benchmark.Markdown.figure;

import dev.rivetviews.RivetViews;
import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.h2.tools.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "deploy", description = "Times each host on H2: view definitions against the same DDL as plain SQL.")
final class DeployBenchmark implements Callable<Integer> {
    private enum Form {
        PLAIN_SQL,
        DEFINITIONS
    }

    @Option(names = "--host", split = ",", description = "${COMPLETION-CANDIDATES}. Default: both.")
    private List<Deploy> hosts = List.of(Deploy.values());

    @Option(names = "--views", description = "One migration each. Default: ${DEFAULT-VALUE}.")
    private int views = 1_000;

    @Option(names = "--repetitions", description = "Default: ${DEFAULT-VALUE}.")
    private int repetitions = 5;

    @Option(names = "--first-runs", description = "The repetitions of the slow first run. Default: ${DEFAULT-VALUE}.")
    private int firstRepetitions = 5;

    @Override
    public Integer call() throws Exception {
        Benchmark.requireAtLeast(1, "--repetitions", List.of(repetitions));
        Benchmark.requireAtLeast(1, "--first-runs", List.of(firstRepetitions));
        Benchmark.requireAtLeast(1, "--views", List.of(views));
        Markdown.table(
                "H2, " + Markdown.count(views) + " views, median of " + firstRepetitions + " first runs and "
                        + repetitions + " later ones:",
                "Host",
                "Run",
                "Plain SQL, ms",
                "Definitions, ms",
                "Ratio");
        System.setProperty("h2.bindAddress", "127.0.0.1");
        Server server = Server.createTcpServer("-tcpPort", "0").start();
        Path folder = Files.createTempDirectory("rivet-views-benchmark");
        try {
            for (Deploy host : hosts) {
                measure(host, folder.resolve(host.name()), "jdbc:h2:tcp://127.0.0.1:" + server.getPort() + "/mem:");
            }
        } finally {
            server.stop();
            Folders.delete(folder);
        }
        return 0;
    }

    private void measure(Deploy host, Path root, String server) throws Exception {
        Map<Form, Race.Lap> firstRuns = new EnumMap<>(Form.class);
        Map<Form, Race.Lap> laterRuns = new EnumMap<>(Form.class);
        for (Form form : Form.values()) {
            Path folder = Files.createDirectories(root.resolve(form.name()));
            writeMigrations(host, form, folder);
            Race.Lap deploy = () -> host.millis(folder, server + form, form == Form.DEFINITIONS);
            laterRuns.put(form, deploy);
            firstRuns.put(form, () -> {
                createLogs(form);
                double millis = deploy.run();
                requireViews(form);
                return millis;
            });
        }
        report(host, "first", Race.medians(firstRuns, 0, firstRepetitions));
        report(host, "nothing to do", Race.medians(laterRuns, 0, repetitions));
    }

    private void writeMigrations(Deploy host, Form form, Path folder) throws IOException {
        for (int number = 1; number <= views; number++) {
            if (form == Form.DEFINITIONS) {
                host.writeView(folder, number, "tableName: t" + number + "\nprimaryKey: [id]\nengine: postgres\n");
            } else {
                ViewDefinition view = ViewDefinition.builder()
                        .tableName("t" + number)
                        .primaryKey("id")
                        .engine(Engine.POSTGRES)
                        .build();
                host.writeSql(folder, number, RivetViews.statements(view, Warehouse.H2));
            }
        }
    }

    private void createLogs(Form form) throws SQLException {
        try (Connection old = connect(form);
                Statement statement = old.createStatement()) {
            statement.execute("SHUTDOWN");
        }
        try (Connection connection = connect(form);
                Statement statement = connection.createStatement()) {
            for (int number = 1; number <= views; number++) {
                statement.execute("CREATE TABLE t" + number
                        + "__changes (__op VARCHAR, __pos VARCHAR, __seq BIGINT, id BIGINT, v VARCHAR)");
            }
        }
    }

    private void requireViews(Form form) throws SQLException {
        try (Connection connection = connect(form);
                Statement statement = connection.createStatement();
                ResultSet count = statement.executeQuery("SELECT count(*) FROM information_schema.views"
                        + " WHERE table_schema = 'PUBLIC' AND status = 'VALID'")) {
            if (!count.next() || count.getInt(1) != views) {
                throw new IllegalStateException(form + " made " + count.getInt(1) + " views, not " + views);
            }
        }
    }

    private static Connection connect(Form form) throws SQLException {
        return DriverManager.getConnection("jdbc:h2:mem:" + form + ";DB_CLOSE_DELAY=-1");
    }

    private static void report(Deploy host, String run, Map<Form, Double> millis) {
        double plain = millis.get(Form.PLAIN_SQL);
        double ours = millis.get(Form.DEFINITIONS);
        Markdown.row(host.label(), run, figure(plain), figure(ours), Markdown.ratio(ours / plain));
    }
}
