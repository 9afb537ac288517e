package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.ddl.Stamp;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.LiveLog;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.ViewQuery;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.warehouse.Backends;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds the rows of a stored view against those that its log gives now, in one snapshot. */
record StoredCheck(LiveDatabase database, Tally tally) implements Scan {
    private static final String REMEDY =
            "Raise revision in a new migration to fill it again. Changes that tie in every rank can differ too.";

    /** Empty unless the live view is this script's, and stored. */
    static Optional<Scan> of(LiveDatabase database, Script script, LiveLog log) throws SQLException {
        ViewPlan plan = script.plan().orElseThrow();
        Optional<Storage> storage = Backends.of(database.warehouse()).storageOf(plan);
        Optional<Relation> live = storage.isEmpty() ? Optional.empty() : database.relation(script.view());
        if (live.flatMap(view -> Stamp.find(view.comment()))
                .filter(stamp -> stamp.fingerprint().equals(script.ddl().fingerprint()))
                .isEmpty()) {
            return Optional.empty();
        }
        List<LiveColumn> columns = database.catalog().recordedColumns(live.orElseThrow());
        Set<String> computed = plan.outputs().stream()
                .filter(output -> output.sql().isPresent())
                .map(output -> database.identity(output.name()))
                .collect(Collectors.toSet());
        Function<Name, String> read =
                name -> Tally.ALIAS + "." + database.dialect().names().quote(name);
        // A user's expression is evaluated at each read, and may give another value each time.
        List<String> values = columns.stream()
                .filter(column -> !computed.contains(database.identity(column)))
                .map(column -> database.catalog().groupable(read.apply(Name.exact(column.name())), column))
                .toList();
        List<String> items =
                new ArrayList<>(Tally.numbered(plan.key().stream().map(read).toList(), "key"));
        items.addAll(Tally.numbered(values, "value"));
        ViewPlan plain = plan.pinned()
                ? plan
                : plan.withColumns(columns.stream()
                        .filter(column -> !column.name().equalsIgnoreCase(Names.DELETE_FLAG))
                        .map(column -> Name.exact(column.name()))
                        .toList());
        String both = side(
                        items,
                        "1",
                        "SELECT * FROM "
                                + database.dialect()
                                        .names()
                                        .quote(live.get().name().exact())) + "\nUNION ALL\n"
                + side(
                        items,
                        "-1",
                        ViewQuery.of(
                                database.dialect(), plain.withLog(log.name().exact())));

        List<String> key = Tally.helpers("key", plan.key().size());
        String differing = Tally.select(key, both) + "\nGROUP BY " + String.join(", ", key) + ", "
                + String.join(", ", Tally.helpers("value", values.size())) + "\nHAVING SUM(" + Tally.helper("side")
                + ") <> 0";
        String keys = Tally.select(key, differing) + "\nGROUP BY " + String.join(", ", key);
        String description = "keys whose stored row is not the one that the log gives";
        return Optional.of(new StoredCheck(
                database,
                Tally.over(
                        database.dialect(),
                        keys,
                        key,
                        List.of(
                                storage.orElseThrow().price() == Storage.Price.LAG
                                        ? Check.advice(
                                                "stored-differs",
                                                "TRUE",
                                                description,
                                                "None if they changed within maxLag. " + REMEDY)
                                        : Check.problem("stored-differs", "TRUE", description, REMEDY)))));
    }

    @Override
    public String query() {
        return tally.query();
    }

    @Override
    public List<AuditFinding> run(Queries queries) throws SQLException {
        try {
            return tally.run(queries);
        } catch (SQLException e) {
            if (database.catalog().lostConnection(e)) {
                throw e;
            }
            return List.of(AuditFinding.uncounted(
                    "stored-unreadable",
                    "the stored result and the log cannot both be read: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse("")));
        }
    }

    private static String side(List<String> items, String sign, String query) {
        return Tally.select(
                Stream.concat(items.stream(), Stream.of(Tally.as(sign, "side"))).toList(), query);
    }
}
