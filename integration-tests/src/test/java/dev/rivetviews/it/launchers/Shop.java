package dev.rivetviews.it.launchers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Processes.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;

/** The project that the build plugins work on, with a warehouse and a source in H2 files that need a password. */
record Shop(Path folder) {
    static final String PASSWORD = "warehouse-s3cret";
    static final String SOURCE_PASSWORD = "source-s3cret";
    static final String BY_ID = "[{tableName: orders, primaryKey: [id]}]";
    static final String BY_BOTH = "[{tableName: orders, primaryKey: [tenant, id]}]";
    static final String WITHOUT_KEY = "[{tableName: orders}]";

    static Shop openIn(Path folder) throws IOException, SQLException {
        Shop shop = new Shop(folder);
        shop.declare(BY_ID);
        Files.createDirectories(folder.resolve("db/migration"));
        Files.copy(
                Artifacts.ROOT.resolve("integration-tests/src/test/launchers/migrations/db/migration/V1__log.sql"),
                folder.resolve("db/migration/V1__log.sql"));
        try (Connection source = DriverManager.getConnection(shop.sourceUrl(), "reader", SOURCE_PASSWORD);
                Statement statement = source.createStatement()) {
            statement.execute("CREATE TABLE orders (id INT, tenant INT, v VARCHAR, PRIMARY KEY (tenant, id))");
        }
        return shop;
    }

    static String fails(Ending ending) {
        assertThat(ending.exitCode()).as(ending.output()).isNotZero();
        return ending.output();
    }

    String url() {
        return "jdbc:h2:" + folder.resolve("warehouse");
    }

    String sourceUrl() {
        return "jdbc:h2:" + folder.resolve("source");
    }

    void declare(String views) throws IOException {
        Files.writeString(folder.resolve("rivet-views.yaml"), """
    warehouse: h2
    migrations: {tool: flyway, directory: db/migration}
    defaults: {engine: postgres, catalogName: '${database}', schemaName: '${schema}'}
    views:\s""" + views);
    }

    String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    List<String> migrations() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("db/migration"))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    void migrate() {
        Flyway.configure()
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .dataSource(url(), "deploy", PASSWORD)
                .locations("filesystem:" + folder.resolve("db/migration"))
                .placeholders(Map.of("schema", "public", "database", ""))
                .load()
                .migrate();
    }

    /** The values that the view shows, which tell its key. */
    List<String> values() throws SQLException {
        return Site.query(url() + ";USER=deploy;PASSWORD=" + PASSWORD, "SELECT v FROM orders_current ORDER BY v");
    }
}
