package dev.rivetviews.internal.definition;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgeTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "0h, 0, 0",
        "90s, 90, 90s",
        "120s, 120, 2m",
        "5m, 300, 5m",
        "2h, 7200, 2h",
        "48h, 172800, 2d",
        "30d, 2592000, 30d"
    })
    void hasOneSpellingForEachLength(String written, long seconds, String spelled) {
        assertThat(Age.parse(written)).contains(Age.ofSeconds(seconds));
        assertThat(Age.ofSeconds(seconds)).hasToString(spelled);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "5", "-1h", "1.5h", "1M", "1w", "1h30m", "2 h", "9999999999999999999d"})
    void refusesAnythingElse(String written) {
        assertThat(Age.parse(written)).isEmpty();
    }
}
