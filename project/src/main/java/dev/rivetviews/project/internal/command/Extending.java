package dev.rivetviews.project.internal.command;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.Warehouses;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.yaml.Node;
import dev.rivetviews.internal.yaml.Placeholders;
import dev.rivetviews.internal.yaml.TextFiles;
import dev.rivetviews.project.internal.change.Problems;
import dev.rivetviews.project.internal.change.WrittenChange;
import dev.rivetviews.project.internal.config.Project;
import dev.rivetviews.project.internal.config.RivetTables;
import dev.rivetviews.project.internal.config.ViewsAppender;
import dev.rivetviews.project.internal.discover.Discovery;
import dev.rivetviews.project.internal.discover.Draft;
import dev.rivetviews.project.internal.discover.Findings;
import dev.rivetviews.project.internal.discover.KnownViews;
import dev.rivetviews.project.internal.history.Writes;
import dev.rivetviews.project.internal.report.InitReport;
import dev.rivetviews.project.internal.report.Report;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Adds the logs that a project does not read yet to its file. */
final class Extending {
    private Extending() {}

    static Report run(Request request, Database database, Database source, InitRequest asked)
            throws IOException, SQLException {
        Project project = request.project();
        try (Writes writes = Writes.begin(project)) {
            WrittenChange defaults = new WrittenChange(project.defaults());
            Optional<String> usual = logSchema(defaults);
            Findings found = find(request, database, source, asked.schema().or(() -> usual), asked.warehouse());
            List<Draft> entries =
                    found.logs().stream().flatMap(log -> log.draft().stream()).toList();
            Key location = defaults.states(Key.CHANGES_SCHEMA_NAME) ? Key.CHANGES_SCHEMA_NAME : Key.SCHEMA_NAME;
            asked.schema()
                    .filter(schema -> !usual.equals(Optional.of(schema)))
                    .ifPresent(schema -> entries.forEach(entry -> entry.with(location, schema)));
            if (!entries.isEmpty()) {
                String yaml = entries.stream().map(Draft::yaml).collect(Collectors.joining());
                writes.replaceProjectFile(
                        ViewsAppender.append(TextFiles.read(project.file()), yaml)
                                .orElseThrow(
                                        () -> new InvalidInputException(
                                                Position.of(project.file().toString()),
                                                "init can add to views only where each entry is on lines of its own, after a dash. Write the list that way, or run init with another --project and copy the entries.")));
            }
            entries.forEach(entry -> InitReport.notes(entry).forEach(request::warn));
            List<InitReport.JsonGap> gaps = InitReport.gaps(entries);
            String outcome = entries.isEmpty()
                    ? "Nothing to add to " + project.file() + "."
                    : "Added " + Report.count(entries.size(), "view") + " to " + project.file() + ". "
                            + (gaps.isEmpty() ? "Run" : "Fill the gaps, then run") + " plan and generate.";
            return Report.fine(
                    Report.printable(InitReport.text(Optional.of(found), entries) + outcome),
                    new InitReport.Json(
                            project.file().toString(),
                            Choices.text(project.warehouse()),
                            Choices.text(project.tool()),
                            project.directory().toString(),
                            "",
                            InitReport.logs(found),
                            InitReport.passedOver(found),
                            gaps));
        }
    }

    private static Findings find(
            Request request, Database database, Database source, Optional<String> schema, Optional<Warehouse> named)
            throws IOException, SQLException {
        Project project = request.project();
        Placeholders placeholders = request.placeholders(project);
        try (Connection connection = database.open();
                LiveSource origin = new LiveSource(source)) {
            Warehouse warehouse = Warehouses.of(connection);
            if (warehouse != project.warehouse() || warehouse != named.orElse(warehouse)) {
                throw new InvalidInputException(
                        Position.of("--url"),
                        "this database is " + Choices.text(warehouse)
                                + ", but the project or --warehouse names another. Start a project for it with --project.");
            }
            LiveDatabase live = new LiveDatabase(connection, warehouse);
            StoredName place = LogSchema.of(live, schema, placeholders);
            KnownViews known = new KnownViews();
            for (Node.Mapping keys : project.views()) {
                WrittenChange entry = new WrittenChange(keys);
                WrittenChange defaults = new WrittenChange(project.defaults());
                Optional<String> its = entry.text(Key.CHANGES_SCHEMA_NAME)
                        .or(() -> defaults.text(Key.CHANGES_SCHEMA_NAME))
                        .or(() -> entry.text(Key.SCHEMA_NAME))
                        .or(() -> defaults.text(Key.SCHEMA_NAME));
                // An entry whose schema is a placeholder without a value may be this schema's.
                if (new Problems()
                        .attempt(() -> LogSchema.of(live, its, placeholders))
                        .orElse(place)
                        .equals(place)) {
                    known.add(entry);
                }
            }
            return new Discovery(
                            warehouse,
                            source.isGiven() ? Optional.of(origin.catalog()) : Optional.empty(),
                            RivetTables.in(project.rivetConfigs(), warehouse, placeholders),
                            request::warn)
                    .logs(live, place, known);
        }
    }

    private static Optional<String> logSchema(WrittenChange keys) {
        return keys.text(Key.CHANGES_SCHEMA_NAME).or(() -> keys.text(Key.SCHEMA_NAME));
    }
}
