package dev.rivetviews.it.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.flyway.RivetViewsResolver;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Adopting a history row of 0.1 or 0.2 is an update, which each warehouse takes in its own way. */
class OldRowsOnEnginesTest {
    @ParameterizedTest
    @EnumSource(names = {"DUCKDB", "BIGQUERY", "SNOWFLAKE", "CLICKHOUSE"})
    void aRowIsAcceptedAndAdopted(TestEngine engine, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("V1__gone.rivet.yaml");
        Files.writeString(file, "{tableName: gone, drop: true}");
        try (Scratch database = engine.open()) {
            Flyway flyway = Flyway.configure()
                    .dataSource(database.dataSource())
                    .defaultSchema(database.schemaName())
                    .locations("filesystem:" + folder)
                    .resolvers(new RivetViewsResolver())
                    .baselineVersion("0")
                    .load();
            flyway.baseline();
            String columns = Stream.of(
                            "installed_rank version description type script checksum installed_by execution_time success"
                                    .split(" "))
                    .map(name -> database.column('"' + name + '"'))
                    .collect(Collectors.joining(", "));
            database.execute("INSERT INTO " + database.table("\"flyway_schema_history\"") + " (" + columns
                    + ") VALUES (2, '1', 'gone', 'CUSTOM', 'V1__gone.rivet.yaml', 7, 'ann', 0, TRUE)");

            assertThat(flyway.migrate().migrationsExecuted).isZero();
            assertThat(flyway.info().current().getChecksum()).isEqualTo(7);
            flyway.validate();

            Files.writeString(file, "{tableName: another, drop: true}");
            assertThatThrownBy(flyway::validate).hasMessageContaining("checksum mismatch");
        }
    }
}
