package dev.rivetviews.it.engine;

import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import liquibase.Scope;
import liquibase.UpdateSummaryEnum;
import liquibase.changelog.ChangeLogParameters;
import liquibase.changelog.FastCheckService;
import liquibase.command.CommandScope;
import liquibase.database.Database;
import liquibase.database.DatabaseFactory;
import liquibase.database.jvm.JdbcConnection;
import liquibase.resource.DirectoryResourceAccessor;
import liquibase.ui.LoggerUIService;
import org.flywaydb.core.Flyway;

/**
 * For stories that are told to both hosts. A story is a folder of test resources that holds {@code flyway/} and {@code
 * liquibase/changelog.yaml}, with one changeset for each version. Its placeholder {@code schema} is the scratch's.
 */
public enum Host {
    FLYWAY,
    LIQUIBASE;

    private static final Path STORIES =
            Path.of(System.getProperty("project.root"), "integration-tests/src/test/resources");

    /** Validates the history, and applies the story's next step if there is one. */
    public void applyNext(String story, Scratch scratch) throws Exception {
        if (this == FLYWAY) {
            flyway(story, scratch, "next").migrate();
        } else {
            liquibase(story, scratch, new CommandScope("updateCount").addArgumentValue("count", 1));
        }
    }

    public static Flyway flyway(String story, Scratch scratch, String target) {
        return Flyway.configure()
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .dataSource(scratch.dataSource())
                .defaultSchema(scratch.schemaName())
                .locations("filesystem:" + STORIES.resolve(story).resolve("flyway"))
                .placeholders(Map.of("schema", scratch.schemaName()))
                // A loader may have filled the schema before the first migration.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .target(target)
                .load();
    }

    public static void liquibase(String story, Scratch scratch, CommandScope command) throws Exception {
        try (Connection connection = scratch.dataSource().getConnection()) {
            Database database =
                    DatabaseFactory.getInstance().findCorrectDatabaseImplementation(new JdbcConnection(connection));
            liquibase(story, database, scratch.schemaName(), command.setOutput(OutputStream.nullOutputStream()));
        }
    }

    public static void liquibase(String story, Database database, String schema, CommandScope command)
            throws Exception {
        ChangeLogParameters parameters = new ChangeLogParameters(database);
        parameters.set("schema", schema);
        command.addArgumentValue("database", database)
                .addArgumentValue("changelogFile", "changelog.yaml")
                .addArgumentValue("changelogParameters", parameters);
        execute(command, STORIES.resolve(story).resolve("liquibase"));
    }

    /** Runs a Liquibase command quietly on a folder's changelogs, with no memory of an earlier "up to date". */
    public static void execute(CommandScope command, Path folder) throws Exception {
        command.addArgumentValue("showSummary", UpdateSummaryEnum.OFF);
        Scope.getCurrentScope().getSingleton(FastCheckService.class).clearCache();
        Scope.child(
                Map.of(
                        Scope.Attr.resourceAccessor.name(),
                        new DirectoryResourceAccessor(folder),
                        Scope.Attr.ui.name(),
                        new LoggerUIService()),
                command::execute);
    }
}
