package dev.rivetviews.flyway;

import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.host.Definition;
import dev.rivetviews.internal.host.DefinitionFile;
import dev.rivetviews.internal.host.FlywayNames;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.api.logging.Log;
import org.flywaydb.core.api.resource.LoadableResource;

/** Turns the definition files in Flyway's locations into migrations, for one command. */
final class DefinitionFiles {

    private static final String[] ANY_SUFFIX = {""};

    private final Configuration configuration;
    private final KnownMigrations known;
    private final Log log;
    private final Destination destination;
    private final Location home;
    private final FlywayPlaceholders placeholders;

    DefinitionFiles(Configuration configuration, KnownMigrations known, Log log) {
        this.configuration = configuration;
        this.known = known;
        this.log = log;
        this.destination = new Destination(configuration);
        this.home = Destination.home(configuration);
        this.placeholders = new FlywayPlaceholders(configuration, destination);
    }

    /** Reports the problems of all files together. */
    List<ViewMigration> readAll(ResourceProvider resources) {
        FlywayNames names = new FlywayNames(
                configuration.getSqlMigrationPrefix(),
                configuration.getRepeatableSqlMigrationPrefix(),
                configuration.getSqlMigrationSeparator());
        List<LoadableResource> files = new ArrayList<>(resources.getResources("", ANY_SUFFIX));
        files.sort(Comparator.comparing(LoadableResource::getRelativePath));
        List<ViewMigration> migrations = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (LoadableResource file : files) {
            try {
                names.ofFile(file.getFilename(), file.getAbsolutePath(), () -> ResourceText.read(file, configuration))
                        .ifPresent(name -> migrations.add(read(file, MigrationName.of(name))));
            } catch (InvalidInputException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new FlywayException("Invalid view definitions; no migration was applied:\n"
                    + new InvalidInputException(problems).getMessage());
        }
        return migrations;
    }

    private ViewMigration read(LoadableResource file, MigrationName name) {
        DefinitionFile written = new DefinitionFile(
                ResourceText.read(file, configuration), file.getAbsolutePath(), name.version() != null);
        ViewMigration.Source source =
                new ViewMigration.Source(file.getRelativePath(), file.getAbsolutePath(), file.getAbsolutePathOnDisk());
        Definition definition = configuration.isPlaceholderReplacement()
                ? written.read(placeholders.in(file.getFilename()))
                : written.read();
        return new ViewMigration(
                name,
                source,
                definition.on(known.warehouse(destination), home),
                known.history(destination).rowOf(name),
                made -> new ViewExecutor(made, known, log));
    }
}
