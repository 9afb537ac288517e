package dev.rivetviews.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Extended;
import dev.rivetviews.it.engine.PythonEnvironment;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.project.internal.config.Tool;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports the configs that the real {@code rivet init} writes for a PostgreSQL database. */
@Extended
class RivetInitTest {
    private Checkout project;
    private Scratch source;

    @BeforeEach
    void createTheSource(@TempDir Path folder) {
        project = new Checkout(folder, Tool.FLYWAY);
        source = TestEngine.POSTGRES.open();
        source.execute(
                "CREATE TABLE orders (id BIGINT PRIMARY KEY, v TEXT)",
                "CREATE TABLE customers (id BIGINT PRIMARY KEY, created_at TIMESTAMP NOT NULL, updated_at TIMESTAMP)");
    }

    @AfterEach
    void dropTheSource() {
        source.close();
    }

    /** The cloud flags only fill in the config's text. */
    private void scaffold(String flags) {
        URI server = URI.create(source.url().substring("jdbc:".length()));
        ProcessBuilder rivet = PythonEnvironment.command(
                "rivet", (Object[]) ("init --source-env SOURCE --output rivet.yaml " + flags).split(" "));
        rivet.environment()
                .put(
                        "SOURCE",
                        "postgresql://" + source.user() + ":" + source.password() + "@" + server.getAuthority()
                                + server.getPath());
        Checkout.expect(0, rivet.directory(project.root().toFile()));
        project.run(0, "init");
    }

    @Test
    void fullExportsGiveNoView() {
        scaffold("--mode full");
        assertThat(project.run(0, "plan")).containsSubsequence("give no view", "\nNo changes");
    }

    @Test
    void aBigQueryStreamIsRefusedUntilItHasAKeyAndALog() throws IOException {
        scaffold("--mode cdc --gcs-bucket exports --bigquery-project my-project --bigquery-dataset raw");
        assertThat(project.run(2, "generate").lines())
                .hasSize(4)
                .anyMatch(line -> line.contains("orders: 'pk: auto'"))
                .anyMatch(line -> line.contains("customers: with the base_buffer layout"));

        project.replace("rivet.yaml", "pk: auto", "pk: [id]")
                .replace("rivet.yaml", "layout: base_buffer", "layout: log_view")
                .run(0, "generate");

        assertThat(project.migrations()).hasSize(2);
        assertThat(project.read("db/migration/" + project.migrations().get(1)))
                .contains("orders\n", "catalogName: my-project", "schemaName: raw", "engine: postgres");
    }

    @Test
    void aSnowflakeStreamIsWarnedAboutItsLayout() throws IOException {
        scaffold(
                "--mode cdc --gcs-bucket exports --snowflake-connection dw --snowflake-warehouse loading --snowflake-database dw --snowflake-schema raw --snowflake-storage-integration exports");

        assertThat(project.replace("rivet.yaml", "pk: auto", "pk: [id]").run(0, "generate"))
                .contains("load.layout is not stated", "dw.raw.", "2 migrations written");
    }

    @Test
    void anIncrementalExportKeepsItsCoalesceCursor() throws IOException {
        scaffold("--mode incremental --table customers");
        project.write("rivet-views.yaml", project.read("rivet-views.yaml") + "defaults: {primaryKey: [id]}\n")
                .run(0, "generate");

        assertThat(project.read("db/migration/" + project.migrations().get(0)))
                .contains("cursorColumn: updated_at", "cursorFallbackColumn: created_at");
    }
}
