package dev.rivetviews.it.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.logging.LogManager;
import java.util.stream.Collectors;
import liquibase.Scope;
import liquibase.command.CommandScope;
import liquibase.resource.DirectoryResourceAccessor;
import org.flywaydb.core.Flyway;

/** A host, with a folder of migrations in its own form. {@link #main} is one deploy. */
enum Deploy {
    FLYWAY("Flyway") {
        @Override
        void writeView(Path folder, int number, String definition) throws IOException {
            Files.writeString(folder.resolve("V" + number + "__view.rivet.yaml"), definition);
        }

        @Override
        void writeSql(Path folder, int number, List<String> statements) throws IOException {
            Files.writeString(folder.resolve("V" + number + "__view.sql"), String.join(";\n", statements) + ";\n");
        }

        @Override
        void run(Path folder, String url) {
            boolean hasViews = Files.exists(folder.resolve("V1__view.rivet.yaml"));
            Flyway.configure()
                    .resolvers(hasViews ? new String[] {"dev.rivetviews.flyway.RivetViewsResolver"} : new String[0])
                    .dataSource(url, "", "")
                    .locations("filesystem:" + folder)
                    .baselineOnMigrate(true)
                    .baselineVersion("0")
                    .load()
                    .migrate();
        }
    },

    LIQUIBASE("Liquibase") {
        @Override
        void writeView(Path folder, int number, String definition) throws IOException {
            writeChangeSet(folder, number, "- createRivetDedupView:\n" + definition.indent(4));
        }

        @Override
        void writeSql(Path folder, int number, List<String> statements) throws IOException {
            writeChangeSet(
                    folder,
                    number,
                    statements.stream()
                            .map(sql -> "- sql:\n    splitStatements: false\n    sql: |\n" + sql.indent(6))
                            .collect(Collectors.joining()));
        }

        @Override
        void run(Path folder, String url) throws Exception {
            Scope.child(
                    Scope.Attr.resourceAccessor,
                    new DirectoryResourceAccessor(folder),
                    () -> new CommandScope("update")
                            .addArgumentValue("url", url)
                            .addArgumentValue("changelogFile", "changelog.yaml")
                            .execute());
        }
    };

    private static final String ELAPSED = "elapsed milliseconds: ";

    private final String label;

    Deploy(String label) {
        this.label = label;
    }

    /** Takes the host, the folder and the URL, and prints the time of the host's command. */
    public static void main(String[] args) throws Exception {
        LogManager.getLogManager().reset();
        double millis = Race.millis(() -> valueOf(args[0]).run(Path.of(args[1]), args[2]));
        System.out.println(ELAPSED + millis);
    }

    String label() {
        return label;
    }

    /** Without the extensions, a host does not pay for them either. */
    double millis(Path folder, String url, boolean withExtensions) {
        String output = FreshJvm.run(
                entry -> withExtensions || !entry.matches(".*(flyway|liquibase)-extension.target.*"),
                Deploy.class,
                name(),
                folder.toString(),
                url);
        return Double.parseDouble(output.substring(output.lastIndexOf(ELAPSED) + ELAPSED.length())
                .lines()
                .findFirst()
                .orElseThrow());
    }

    abstract void writeView(Path folder, int number, String definition) throws IOException;

    abstract void writeSql(Path folder, int number, List<String> statements) throws IOException;

    abstract void run(Path folder, String url) throws Exception;

    private static void writeChangeSet(Path folder, int number, String changes) throws IOException {
        Files.writeString(folder.resolve("changelog.yaml"), "databaseChangeLog:\n- includeAll:\n    path: views\n");
        Files.writeString(
                Files.createDirectories(folder.resolve("views"))
                        .resolve(String.format(Locale.ROOT, "%06d.yaml", number)),
                "databaseChangeLog:\n- changeSet:\n    id: view-" + number + "\n    author: benchmark\n    changes:\n"
                        + changes.indent(4));
    }
}
