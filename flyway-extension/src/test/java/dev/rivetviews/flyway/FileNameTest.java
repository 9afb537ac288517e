package dev.rivetviews.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileNameTest extends Project {
    @Test
    void namesAreReadAsThoseOfSqlFiles() {
        List<String> stems = List.of(
                "V1",
                "V2__",
                "V3_1__a_b",
                "V4.01__a__b",
                "V5___a_",
                "sub dir/V006__size 1.5",
                "V20261225093000__x-y",
                "R__a_b",
                "sub dir/R___c");
        for (String stem : stems) {
            write("yaml/" + stem + ".rivet.yaml", BY_ID);
            write("sql/" + stem + ".sql", "SELECT 1");
        }

        assertThat(described("yaml", ".rivet.yaml")).hasSameSizeAs(stems).isEqualTo(described("sql", ".sql"));
    }

    private List<String> described(String location, String suffix) {
        Flyway flyway =
                configure().locations("filesystem:" + folder.resolve(location)).load();
        return Arrays.stream(flyway.info().all())
                .map(info -> info.getVersion() + "|" + info.getDescription() + "|"
                        + info.getScript()
                                .replaceFirst(" \\(rivet-views .*", "")
                                .replace(suffix, ""))
                .toList();
    }

    @Test
    void followsTheConfiguredPrefixesAndSeparator() {
        write("1-orders.rivet.yaml", BY_ID);
        write("always-wide_key.rivet.yaml", BY_TENANT_AND_ID);

        configure()
                .sqlMigrationPrefix("")
                .repeatableSqlMigrationPrefix("always")
                .sqlMigrationSeparator("-")
                .load()
                .migrate();

        assertThat(history())
                .containsExactly(
                        "1 orders CUSTOM 1-orders.rivet.yaml", "null wide key CUSTOM always-wide_key.rivet.yaml");
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "V1__orders.rivet.yml",
                "V1__orders.Rivet.YAML",
                "V1__orders.rivit.yaml",
                "V1__orders_rivet.yaml",
                "V1__orders.rivet",
                "V1__orders.rivet.json",
                "V1__orders.rivet.yaml.txt",
                "V1__orders.yaml",
                "r__orders.yml",
                "orders.rivet.yml"
            })
    void aWrongSuffixIsAnError(String name) {
        write(name, BY_ID);

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContaining(name + ": this file would never run. End its name with .rivet.yaml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1__orders",
                "V1_orders",
                "V1-orders",
                "V__orders",
                "Vnext__orders",
                "V1.__orders",
                "R_orders",
                "R1__orders",
                "R__",
                "U1__orders",
                "B1__orders",
                "orders"
            })
    void aWrongPrefixOrSeparatorIsAnError(String stem) {
        write(stem + ".rivet.yaml", BY_ID);

        assertThatThrownBy(flyway()::migrate)
                .hasMessageContainingAll(
                        stem + ".rivet.yaml: this is not a migration's name",
                        "V2__orders.rivet.yaml or R__orders.rivet.yaml");
    }

    @Test
    void aScriptConfigurationIsRefusedRatherThanIgnored() {
        write("V1__orders.rivet.yaml", BY_ID);
        write("V1__orders.rivet.yaml.conf", "executeInTransaction=false");

        assertThatThrownBy(flyway()::migrate).hasMessageContaining("V1__orders.rivet.yaml.conf: script configuration");
    }

    @Test
    void otherFilesAreLeftAlone() {
        for (String name : List.of(
                "rivet.yaml",
                "rivet.yml",
                "rivet-views.yaml",
                "rivet-views.lock",
                "prod-rivet.yaml",
                "._V1__orders.rivet.yaml",
                "V1__orders.rivet.yaml~",
                "V1__orders.rivet.yaml.orig")) {
            write(name, BY_ID);
        }
        write("V1__seed.yaml", "countries: [fr, de]");
        write("V1__list.yaml", "- 1");
        write("V1__for.rivet.sql", "SELECT 1");

        flyway().migrate();

        assertThat(history()).containsExactly("1 for.rivet SQL V1__for.rivet.sql");
    }
}
