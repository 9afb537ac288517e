package dev.rivetviews.project.internal.command;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.Warehouses;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.warehouse.Backends;
import dev.rivetviews.internal.yaml.Node;
import dev.rivetviews.internal.yaml.YamlParser;
import dev.rivetviews.project.internal.change.YamlWriter;
import dev.rivetviews.project.internal.config.RivetTables;
import dev.rivetviews.project.internal.config.Tool;
import dev.rivetviews.project.internal.discover.Discovery;
import dev.rivetviews.project.internal.discover.Draft;
import dev.rivetviews.project.internal.discover.Findings;
import dev.rivetviews.project.internal.discover.KnownViews;
import dev.rivetviews.project.internal.history.Writes;
import dev.rivetviews.project.internal.report.InitReport;
import dev.rivetviews.project.internal.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/** Writes a starting project file. */
final class Initialising {
    private static final String RIVET_CONFIG = "rivet.yaml";

    private Initialising() {}

    /** @param logs empty without a database */
    private record Start(Warehouse warehouse, Optional<Findings> logs, List<Draft> entries) {}

    static Report run(Request request, Database database, Database source, InitRequest asked)
            throws IOException, SQLException {
        Path file = request.projectFile();
        Tool tool = asked.tool();
        if (Files.exists(file) && database.isExplicit()) {
            return Extending.run(request, database, source, asked);
        }
        if (Files.exists(file)) {
            throw new InvalidInputException(
                    Position.of(file.toString()),
                    "this file exists already. Edit it, add new logs to it with --url, or name another with --project.");
        }
        Path rivet = file.resolveSibling(RIVET_CONFIG);
        Start found = find(request, database, source, asked, rivet);
        String target = Choices.text(found.warehouse());
        String resources = Files.isDirectory(file.resolveSibling("src/main/resources")) ? "src/main/resources/" : "";
        String folder =
                asked.directory().orElse(resources + (tool == Tool.LIQUIBASE ? "db/changelog/views" : "db/migration"));

        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("warehouse", target);
        keys.put("migrations", new TreeMap<>(Map.of("tool", Choices.text(tool), "directory", folder)).descendingMap());
        if (Files.exists(rivet)) {
            keys.put("rivetConfig", List.of(RIVET_CONFIG));
        }
        String layout = template("project-template.txt");
        // In place of the examples, which would be second keys of those names.
        if (asked.schema().isPresent()) {
            layout = layout.replace(
                    "# defaults:\n#   schemaName: analytics\n",
                    YamlWriter.write(Map.of(
                            "defaults",
                            Map.of(Key.SCHEMA_NAME.text(), asked.schema().get()))));
        }
        if (!found.entries().isEmpty()) {
            layout = layout.substring(0, layout.lastIndexOf("# views:")) + "views:\n"
                    + found.entries().stream().map(Draft::yaml).collect(Collectors.joining());
        }
        String setUp = template("set-up-" + Choices.text(tool) + ".txt")
                .replace("<directory>", folder.replaceFirst("^src/main/resources/", ""))
                .replace("<release>", asked.release())
                .strip();
        Path parent = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        Writes.create(file, layout.replaceFirst("<keys>\n", Matcher.quoteReplacement(YamlWriter.write(keys))));
        List<InitReport.JsonGap> gaps = InitReport.gaps(found.entries());
        String next = !gaps.isEmpty()
                ? "Fill its gaps, then run"
                : Files.exists(rivet)
                        ? "It imports " + RIVET_CONFIG + ": run"
                        : found.entries().isEmpty() ? "List your views in it, then run" : "Run";
        String text = InitReport.text(found.logs(), found.entries()) + "Wrote " + file + " for " + target + ". " + next
                + " plan and generate.\n\n" + setUp;
        return Report.fine(
                Report.printable(text),
                new InitReport.Json(
                        file.toString(),
                        target,
                        Choices.text(tool),
                        folder,
                        setUp,
                        found.logs().map(InitReport::logs).orElse(null),
                        found.logs().map(InitReport::passedOver).orElse(null),
                        gaps));
    }

    /** Only the option names the warehouse here: the variable may be set for another project. */
    private static Start find(Request request, Database database, Database source, InitRequest asked, Path rivet)
            throws IOException, SQLException {
        try (Connection connection = database.isExplicit() ? database.open() : null;
                LiveSource origin = new LiveSource(source)) {
            Warehouse warehouse = connection != null
                    ? Warehouses.of(connection)
                    : asked.warehouse()
                            .or(() -> loadTarget(rivet))
                            .or(() -> Choices.find(Warehouse.class, Backends.DEFAULT))
                            .orElseThrow();
            if (asked.warehouse().filter(named -> named != warehouse).isPresent()) {
                throw new InvalidInputException(
                        Position.of("--url"),
                        "this database is " + Choices.text(warehouse)
                                + ", but --warehouse names another. Leave that option out.");
            }
            RivetTables imported = Files.exists(rivet) && (connection != null || source.isGiven())
                    ? RivetTables.in(List.of(rivet), warehouse, request.placeholders())
                    : RivetTables.NONE;
            boolean needsSource = connection != null || !imported.keyless().isEmpty();
            if (!needsSource && source.isExplicit()) {
                request.warn("the source was not read: there is no --url, and no " + RIVET_CONFIG
                        + " beside the project file that leaves a key to it.");
            }
            Discovery discovery = new Discovery(
                    warehouse,
                    needsSource && source.isGiven() ? Optional.of(origin.catalog()) : Optional.empty(),
                    imported,
                    request::warn);
            Optional<Findings> logs = Optional.empty();
            if (connection != null) {
                LiveDatabase live = new LiveDatabase(connection, warehouse);
                logs = Optional.of(discovery.logs(
                        live, LogSchema.of(live, asked.schema(), request.placeholders()), new KnownViews()));
            }
            List<Draft> entries = new ArrayList<>(discovery.rivetKeys(request.placeholders()));
            logs.map(Findings::logs)
                    .orElse(List.of())
                    .forEach(log -> log.draft().ifPresent(entries::add));
            entries.forEach(entry -> InitReport.notes(entry).forEach(request::warn));
            return new Start(warehouse, logs, entries);
        }
    }

    private static String template(String name) throws IOException {
        try (InputStream in = Initialising.class.getResourceAsStream("/dev/rivetviews/project/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Optional<Warehouse> loadTarget(Path rivet) {
        return Files.exists(rivet) && YamlParser.parse(rivet).get("load").orElse(null) instanceof Node.Mapping load
                ? load.text("target").flatMap(target -> Choices.find(Warehouse.class, target))
                : Optional.empty();
    }
}
