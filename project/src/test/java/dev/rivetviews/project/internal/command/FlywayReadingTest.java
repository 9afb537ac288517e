package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line takes a file as the Flyway extension does. */
class FlywayReadingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "V1__t.yaml",
                "V1__t.rivet.YAML",
                "V1__t.rivet.json",
                "B1__t.rivet.yaml",
                "R__.rivet.yaml",
                "V1__t.rivet.yaml.conf",
                "V1__t.rivit.yaml"
            })
    void checkNamesAFileThatStopsFlyway(String name) {
        Sandbox project = new Sandbox(folder).views(Sandbox.ORDERS).generate().write("db/" + name, Sandbox.ORDERS);
        assertThat(project.run("check").exits(2).err()).contains(name + ": Flyway would not apply");
    }

    @Test
    void sqlReplacesAnyPlaceholderAndSplitsAListInOne() {
        Sandbox project = new Sandbox(folder)
                .views(Sandbox.ORDERS)
                .write("open.yaml", "{tableName: t, viewName: '${env/view}', primaryKey: ['${k}'], engine: mysql}")
                .write("plain.yaml", "{tableName: t, viewName: v, primaryKey: [tenant, id], engine: mysql}");
        assertThat(project.run(
                                "sql",
                                project.path("open.yaml"),
                                "--placeholder",
                                "env/view=v",
                                "--placeholder",
                                "k=tenant,id")
                        .exits(0)
                        .out())
                .isEqualTo(project.run("sql", project.path("plain.yaml")).out());
    }
}
