package dev.rivetviews.project.internal.discover;

import dev.rivetviews.definition.Column;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.ordering.Envelope;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.yaml.Node;
import dev.rivetviews.project.internal.change.CanonicalForm;
import dev.rivetviews.project.internal.source.ColumnOrigins;
import dev.rivetviews.project.internal.source.SourceCatalog;
import dev.rivetviews.project.internal.source.SourceColumn;
import dev.rivetviews.project.internal.source.SourceKey;
import dev.rivetviews.project.internal.source.SourceTable;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Fills in what only the source knows: a key, and an envelope's columns. */
final class Origins {
    private final Optional<SourceCatalog> source;
    private final Warehouse warehouse;

    Origins(Optional<SourceCatalog> source, Warehouse warehouse) {
        this.source = source;
        this.warehouse = warehouse;
    }

    /**
     * Returns the log's table in the source, if exactly one can be it.
     *
     * @param name the log's name without its suffix
     */
    Optional<SourceTable> complete(Draft draft, String name, Sample log, Optional<Envelope> envelope)
            throws SQLException {
        Optional<SourceTable> found = Optional.empty();
        boolean typed = envelope.isEmpty();
        try {
            SourceTable table = table(name, log);
            found = Optional.of(table);
            List<Column> columns = columns(log);
            if (envelope.isPresent()) {
                List<Node.Mapping> images = images(log, envelope.get());
                List<Column> fields = EnvelopeColumns.of(source.orElseThrow().columns(table.name()), images);
                draft.with(Key.COLUMNS, CanonicalForm.columns(fields));
                typed = true;
                columns = fields.stream()
                        .filter(field -> images.isEmpty()
                                || images.stream()
                                        .anyMatch(image -> image.get(
                                                        Name.of(field.name()).text())
                                                .isPresent()))
                        .toList();
            }
            draft.with(Key.PRIMARY_KEY, key(SourceKey.of(table), columns));
        } catch (SourceKey.Unknown e) {
            draft.gap(
                    Key.PRIMARY_KEY,
                    typed || found.isEmpty()
                            ? String.valueOf(e.getMessage())
                            : "it names some of the columns, so give it with them.");
            if (!typed) {
                draft.gap(
                        Key.COLUMNS,
                        found.isEmpty()
                                ? "an envelope's types come from the source's table. List the columns, each with a type."
                                : String.valueOf(e.getMessage()));
            }
        }
        return found;
    }

    /** Fills in the key of a table from rivet.yaml, which uses the source's name for it. Its log need not exist yet. */
    void completeKey(Draft draft, String tableName, Optional<Sample> log) throws SQLException {
        try {
            SourceKey key = SourceKey.of(source.orElseThrow(), tableName);
            draft.with(
                    Key.PRIMARY_KEY,
                    log.isPresent() ? key(key, columns(log.get())) : key.spelled(warehouse, List.of()));
        } catch (SourceKey.Unknown e) {
            draft.gap(Key.PRIMARY_KEY, String.valueOf(e.getMessage()));
        }
    }

    private SourceTable table(String name, Sample log) throws SQLException, SourceKey.Unknown {
        SourceCatalog catalog = source.orElseThrow(() -> new SourceKey.Unknown(
                "a log does not show its key. Give it, or remove primaryKey and run generate with --source-url."));
        Set<String> logged = log.columns().stream().map(LiveColumn::name).collect(Collectors.toSet());
        List<SourceTable> all = new ArrayList<>();
        for (SourceTable table : catalog.loadedAs(name)) {
            // If the source is also the warehouse, a log without a suffix would be mistaken for its own source table.
            if (!catalog.columns(table.name()).stream()
                    .map(SourceColumn::name)
                    .collect(Collectors.toSet())
                    .equals(logged)) {
                all.add(table);
            }
        }
        if (all.isEmpty()) {
            throw new SourceKey.Unknown("the source has no table " + Spelling.quote(name) + " that this user can see.");
        }
        List<SourceTable> meant = all.stream()
                .filter(table ->
                        catalog.isAtHome(table.name()) || !table.name().name().equalsIgnoreCase(name))
                .toList();
        if (meant.size() != 1
                || all.stream()
                        .anyMatch(table -> !table.primaryKey().isEmpty()
                                && !table.primaryKey().equals(meant.get(0).primaryKey()))) {
            throw new SourceKey.Unknown("the log's name does not settle its table, which may be "
                    + all.stream()
                            .map(table -> SourceCatalog.qualified(table.name()))
                            .sorted()
                            .collect(Collectors.joining(" or "))
                    + ".");
        }
        return meant.get(0);
    }

    private List<String> key(SourceKey key, List<Column> columns) throws SourceKey.Unknown {
        List<String> names =
                columns.stream().map(column -> Name.of(column.name()).text()).toList();
        for (String part : key.parts()) {
            if (ColumnOrigins.named(Name.exact(part), names).isEmpty()) {
                throw new SourceKey.Unknown(
                        "the log lacks " + Spelling.quote(part) + ", which is in the key of " + key.table() + ".");
            }
        }
        return key.spelled(warehouse, List.of(columns));
    }

    private static List<Column> columns(Sample log) {
        return log.columns().stream()
                .map(log::written)
                .filter(Draft::canHold)
                .map(Column::of)
                .toList();
    }

    private static List<Node.Mapping> images(Sample log, Envelope envelope) throws SQLException {
        return log.nodes(envelope.part(Source.of("after"))).stream()
                .filter(Node.Mapping.class::isInstance)
                .map(Node.Mapping.class::cast)
                .toList();
    }
}
