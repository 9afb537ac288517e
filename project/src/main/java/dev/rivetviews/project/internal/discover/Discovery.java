package dev.rivetviews.project.internal.discover;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.live.BaseBuffer;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.yaml.Placeholders;
import dev.rivetviews.project.internal.change.WrittenChange;
import dev.rivetviews.project.internal.config.RivetTables;
import dev.rivetviews.project.internal.source.SourceCatalog;
import dev.rivetviews.project.internal.source.SourceTable;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Drafts a project's entries from the logs in one schema, from rivet.yaml and from the source. It only reads. */
public final class Discovery {
    /** The names of rivet's temporary tables, which have the same columns as a log. */
    private static final Pattern SCRATCH =
            Pattern.compile("(?i).*(__changes__merging|__changes__old|__rebuild|__staging|__rivet_swap)");

    private final Optional<SourceCatalog> source;
    private final Origins origins;
    private final RivetTables imported;
    private final Consumer<String> warn;
    private final Map<String, Sample> importedLogs = new HashMap<>();

    public Discovery(Warehouse warehouse, Optional<SourceCatalog> source, RivetTables imported, Consumer<String> warn) {
        this.source = source;
        this.origins = new Origins(source, warehouse);
        this.imported = imported;
        this.warn = warn;
    }

    /** The logs in the schema of {@code place}, by name. */
    public List<FoundLog> logs(LiveDatabase database, StoredName place) throws SQLException {
        List<Relation> relations = new ArrayList<>(database.catalog()
                .allBeside(place, database.queries().connection().getMetaData()));
        relations.sort(Comparator.comparing(relation -> relation.name().name()));
        List<FoundLog> logs = new ArrayList<>();
        for (Relation relation : relations) {
            String name = relation.name().name();
            // Other views with a log's columns are most likely made from one.
            if ((relation.view() && !hasSuffix(name))
                    || SCRATCH.matcher(name).matches()
                    || Names.isReserved(Name.exact(name))) {
                continue;
            }
            try {
                examine(database, relation).ifPresent(logs::add);
            } catch (SQLException e) {
                if (Queries.lostConnection(e)) {
                    throw e;
                }
                warn.accept(name + " is left out, since it could not be read: "
                        + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            }
        }
        warnOfOtherEngines(logs);
        return logs;
    }

    /**
     * Drafts entries with the source's keys, for the tables that have none in rivet.yaml. Call {@link #logs} first to
     * get the logs' own column names.
     */
    public List<Draft> rivetKeys(Placeholders placeholders) throws SQLException {
        List<Draft> drafts = new ArrayList<>();
        String key = Key.TABLE_NAME.text();
        for (WrittenChange view : source.isEmpty() ? List.<WrittenChange>of() : imported.keyless()) {
            String table = placeholders
                    .replaceIn(view.keeping(key::equals).keys())
                    .text(key)
                    .orElseThrow();
            Draft draft = new Draft().with(Key.TABLE_NAME, view.keys().text(key).orElseThrow());
            origins.completeKey(draft, table, Optional.ofNullable(importedLogs.get(RivetTables.identity(table))));
            drafts.add(draft);
        }
        return drafts;
    }

    private Optional<FoundLog> examine(LiveDatabase database, Relation relation) throws SQLException {
        String name = relation.name().name();
        String table = hasSuffix(name) ? name.substring(0, name.length() - Names.LOG_SUFFIX.length()) : name;
        Sample log = new Sample(database, relation);
        if (log.columns().stream().anyMatch(column -> Names.isReserved(Name.exact(column.name())))) {
            // This is no log but a view's result, either stored by us or compacted by rivet.
            return hasSuffix(name)
                    ? leftOut(name, "it has a column whose name the views keep for themselves")
                    : Optional.empty();
        }
        boolean isImported = imported.has(Name.exact(table).written());
        if (isImported && hasSuffix(name)) {
            importedLogs.put(RivetTables.identity(Name.exact(table).written()), log);
            return Optional.of(new FoundLog(name, Optional.of("rivet"), Optional.empty()));
        }
        Recogniser.Verdict verdict = Recogniser.of(log, hasSuffix(name)).orElse(null);
        if (verdict == null) {
            return Optional.empty();
        }
        if (!Draft.canHold(database.written(name)) || !Draft.canHold(database.written(table))) {
            return leftOut(name, "a definition cannot hold its name");
        }
        if (isImported) {
            return leftOut(name, "rivet.yaml has a table of that name");
        }
        Optional<LogKind> kind = verdict.kind().map(Candidate::kind);
        Optional<String> buffer =
                kind.isEmpty() ? Optional.empty() : BaseBuffer.suspect(database, relation.name(), kind.get());
        if (buffer.isPresent()) {
            return leftOut(name, buffer.get().replaceFirst("\\.$", ""));
        }
        Optional<SourceTable> origin = origins.complete(verdict.draft(), table, log, kind.flatMap(LogKind::envelope));
        // If the loader has put the schema into the log's name, only the source's own name finds the table again.
        String tableName = origin.map(SourceTable::name)
                .filter(found -> !found.name().equalsIgnoreCase(table))
                .map(SourceCatalog::qualified)
                .filter(Draft::canHold)
                .orElse(database.written(table));
        Draft draft = verdict.draft().with(Key.TABLE_NAME, tableName);
        if (!database.catalog().stored(Name.of(Names.defaultLog(tableName))).equals(name)) {
            draft.with(Key.CHANGES_TABLE_NAME, database.written(name));
        }
        return Optional.of(new FoundLog(name, verdict.kind().map(Candidate::producer), Optional.of(draft)));
    }

    private Optional<FoundLog> leftOut(String name, String reason) {
        warn.accept(Spelling.quote(name) + " is left out: " + reason + ".");
        return Optional.empty();
    }

    private void warnOfOtherEngines(List<FoundLog> logs) throws SQLException {
        if (source.isEmpty()) {
            return;
        }
        String product = source.get().product();
        String letters = product.toLowerCase(Locale.ROOT).replace(" ", "");
        List<String> others = logs.stream()
                .filter(log -> log.draft()
                        .filter(draft -> draft.text(Key.PRIMARY_KEY).isPresent())
                        .flatMap(draft -> draft.text(Key.ENGINE))
                        .filter(engine -> !letters.contains(engine))
                        .isPresent())
                .map(FoundLog::name)
                .toList();
        if (!others.isEmpty()) {
            warn.accept("the source is " + product + ", but another engine wrote " + String.join(", ", others)
                    + ". Their keys are those of this source's tables of the same names: check them.");
        }
    }

    private static boolean hasSuffix(String name) {
        return name.length() > Names.LOG_SUFFIX.length()
                && name.toLowerCase(Locale.ROOT).endsWith(Names.LOG_SUFFIX);
    }
}
