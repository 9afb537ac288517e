package dev.rivetviews.flyway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholderMeaningTest extends Project {
    private static final String FILE = "V1__orders.rivet.yaml";

    @ParameterizedTest
    @ValueSource(strings = {"env/view", "my view", "a+b", "$x"})
    void whateverStandsBetweenPrefixAndSuffixIsReplacedOrNamed(String name) {
        write(FILE, BY_ID + "viewName: ${" + name + "}");
        assertThatThrownBy(flyway()::migrate).hasMessageContaining("${" + name + "} has no value");

        configure().placeholders(Map.of(name, "latest")).load().migrate();
        assertThat(orders("latest")).isEqualTo(ROWS_BY_ID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"['${k}']", "[${env/k}]", "${k}"})
    void aPlaceholderAloneInAListMayHoldSeveralNames(String key) {
        write(FILE, BY_ID.replace("[id]", key));
        configure()
                .placeholders(Map.of("k", "tenant,id", "env/k", "tenant, id"))
                .load()
                .migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    @Test
    void remarksKeepWhatOnlyResemblesAPlaceholder() {
        write(FILE, BY_ID + "remarks: ${price * 2} in ${unit}");
        configure().placeholders(Map.of("unit", "EUR")).load().migrate();
        assertThat(rows("SELECT remarks FROM information_schema.views WHERE table_name = 'ORDERS_CURRENT'"))
                .singleElement()
                .asString()
                .startsWith("${price * 2} in EUR");
    }
}
