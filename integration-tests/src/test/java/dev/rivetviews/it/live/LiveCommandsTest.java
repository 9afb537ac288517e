package dev.rivetviews.it.live;

import static dev.rivetviews.it.engine.Rows.row;
import static dev.rivetviews.it.live.Views.lsn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.cli.internal.command.Cli;
import dev.rivetviews.cli.internal.output.Terminal;
import dev.rivetviews.it.engine.PostgresServer;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code verify} and {@code audit} as users run them, on what Flyway deployed to PostgreSQL. */
class LiveCommandsTest {
    private static final String PROJECT = "warehouse: postgres\nmigrations: {tool: flyway, directory: db}\n";

    private final Scratch scratch = TestEngine.POSTGRES.open();
    private final Map<String, String> environment = new HashMap<>(
            Map.of("RIVET_VIEWS_USER", PostgresServer.PASSWORD_USER, "RIVET_VIEWS_PASSWORD", PostgresServer.PASSWORD));

    @TempDir
    private Path folder;

    private record Result(int exitCode, String out, String err) {}

    @BeforeEach
    void createLog() throws IOException {
        Files.createDirectory(folder.resolve("db"));
        scratch.createLog("orders__changes", "__op: text", "__pos: text", "__seq: int", "tenant: text", "id: int");
        scratch.insert("orders__changes", row("insert", lsn(1), 0, "a", 1), row("insert", lsn(2), 0, "b", 1));
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    @Test
    void verifyCatchesAnEditThatRepairHidInHandWrittenMigrations() throws IOException {
        write("rivet-views.yaml", PROJECT);
        write("db/V1__orders.rivet.yaml", "{tableName: orders, primaryKey: id, engine: postgres}");
        assertThat(run(1, "verify").out()).startsWith("public.orders_current: missing:");
        flyway().migrate();
        assertThat(run(0, "verify").out())
                .isEqualTo("public.orders_current: current: V1__orders.rivet.yaml\n1 view, 0 problems.\n");

        write("db/V1__orders.rivet.yaml", "{tableName: orders, primaryKey: [tenant, id], engine: postgres}");
        flyway().repair();
        flyway().validate();
        assertThat(run(1, "verify", "--output", "json").out()).contains("\"status\": \"unknown\"", "\"problem\": true");
    }

    @Test
    void auditRehearsesAChangeFromWhenItIsPlannedUntilItIsDeployed() throws IOException {
        write("rivet-views.yaml", PROJECT + "views: [{tableName: orders, primaryKey: id, engine: postgres}]");
        run(0, "generate");
        flyway().migrate();
        assertThat(run(0, "audit", "--pending").out()).isEqualTo("No view has a pending change.\n");

        write("rivet-views.yaml", PROJECT + "views: [{tableName: orders, primaryKey: [tenant, id], engine: postgres}]");
        String rehearsal = """
                public.orders_current:
                  rows-added: live rows that would be added: 1
                    keys such as ('a', '1')
                  rows-removed: live rows that would be removed: 0
                  rows-altered: live rows that would be altered: 0
                """;
        assertThat(run(0, "audit", "--pending").out()).isEqualTo(rehearsal);
        run(0, "generate");
        assertThat(run(0, "audit", "--pending").out()).isEqualTo(rehearsal);
        assertThat(run(1, "verify").out()).contains("pending: the database is at V1__");

        flyway().migrate();
        write("rivet-views.yaml", PROJECT);
        assertThat(run(0, "audit", "--pending").out()).contains("would be removed: 2");
    }

    @Test
    void auditTakesTheTimeColumnFromTheProjectFile() throws IOException {
        String view = PROJECT + "views: [{tableName: orders, primaryKey: id, engine: postgres";
        scratch.execute("ALTER TABLE orders__changes ADD changed timestamptz DEFAULT now() - interval '3 hours'");
        write("rivet-views.yaml", view + "}]");
        run(0, "generate");
        assertThat(run(1, "audit", "--max-age", "4h").out()).contains("no-time", "Set timeColumn");

        write("rivet-views.yaml", view + ", timeColumn: changed}]");
        assertThat(run(0, "audit", "--max-age", "4h").out()).contains("reads: 2", "included: 1", "last-change: 2");
        assertThat(run(1, "audit", "--max-age", "2h").out()).contains("stale", "more than 2h ago");
        assertThat(run(2, "audit", "--max-age", "soon").err()).contains("--max-age", "such as 90s");
    }

    @Test
    void auditCanBeLimitedAndTriedDry() throws IOException {
        write("rivet-views.yaml", PROJECT);
        write("db/V1__orders.rivet.yaml", "{tableName: orders, primaryKey: id, engine: mysql}");
        write("db/V2__items.rivet.yaml", "{tableName: items, primaryKey: id, engine: mysql}");

        Result orders = run(1, "audit", "orders");
        assertThat(orders.out())
                .contains("looks like postgres's: 2", "keys such as ('1')", "Correct engine")
                .doesNotContain("items");
        assertThat(orders.err()).isEqualTo("[1/1] auditing public.orders_current\n");
        assertThat(run(1, "audit", "--output", "json").out()).contains("\"count\": 2", "\"kind\": \"log-missing\"");
        assertThat(run(2, "audit", "ordres").err()).contains("Did you mean 'orders'?");

        String script = run(0, "audit", "orders_current", "--dry-run").out();
        assertThat(script.strip().split(";\n"))
                .hasSize(2)
                .allSatisfy(query -> assertThat(scratch.rows(query)).hasSize(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"verify", "audit"})
    void aWrongPasswordIsTheDatabasesFailureAndIsNotShown(String command) throws IOException {
        write("rivet-views.yaml", PROJECT);
        environment.put("RIVET_VIEWS_PASSWORD", "not-the-password");

        assertThat(run(3, command).err())
                .contains("password authentication failed")
                .doesNotContain("not-the-password", "\tat ");
    }

    private Result run(int exitCode, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Stream<String> url = arguments[0].equals("generate") ? Stream.empty() : Stream.of("--url", scratch.url());
        String[] all = Stream.of(
                        Stream.of(arguments),
                        url,
                        Stream.of(
                                "--project", folder.resolve("rivet-views.yaml").toString()))
                .flatMap(part -> part)
                .toArray(String[]::new);
        Result result = new Result(
                Cli.run(new Terminal(new PrintWriter(out), new PrintWriter(err), environment, false), all),
                out.toString(),
                err.toString());
        assertThat(result.exitCode()).as("%s", result).isEqualTo(exitCode);
        return result;
    }

    private Flyway flyway() {
        return Flyway.configure()
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .dataSource(scratch.dataSource())
                .locations("filesystem:" + folder.resolve("db"))
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .load();
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
    }
}
