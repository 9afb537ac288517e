package dev.rivetviews.it.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Extended
class PythonLintTest {
    @ParameterizedTest
    @CsvSource({"check, --no-fix", "format, --diff"})
    void ruffFindsNothing(String command, String option) {
        Processes.Ending ending = Processes.attempt(
                PythonEnvironment.command("ruff", command, option, "--no-cache", PythonEnvironment.SOURCES));

        assertThat(ending.exitCode()).as(ending.output()).isZero();
    }
}
