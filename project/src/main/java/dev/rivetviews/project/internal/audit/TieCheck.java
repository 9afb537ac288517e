package dev.rivetviews.project.internal.audit;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.Ranking;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the keys whose rows tie in every rank and yet differ, so that the view shows any one of them. */
final class TieCheck {
    private TieCheck() {}

    static Tally of(AuditedLog log) {
        ViewPlan plan = log.plan();
        LenientRows rows = log.changes(log.compared());
        Ranking ranking = rows.ranking();
        Optional<String> deleted = rows.values()
                .tests()
                .map(tests -> "CASE WHEN " + tests.isDeleted(rows.values().op()) + " THEN 1 ELSE 0 END");
        // With last-values the row that is shown need not be the one that decides the flag, so both must be clear.
        Map<String, String> windows = new LinkedHashMap<>();
        windows.put(
                "place0",
                plan.history()
                        ? "1 + RANK() " + ranking.byVersionChosenFirst() + " - RANK() " + ranking.byVersion()
                        : "RANK() " + ranking.latestFirst(List.of(), ""));
        if (!plan.history() && plan.tombstones() == Tombstones.LAST_VALUES) {
            windows.put("place1", "RANK() " + ranking.latestFirst(List.of("1 - " + deleted.orElseThrow()), ""));
        }
        List<String> key = Tally.helpers("key", ranking.key().size());
        List<String> places = Tally.helpers("place", windows.size());
        List<String> isFirst = places.stream().map(place -> place + " = 1").toList();

        List<String> items = new ArrayList<>(Tally.numbered(ranking.key(), "key"));
        items.addAll(places);
        Stream<String> values = log.compared().stream().map(source -> log.groupable(rows, source));
        items.addAll(Tally.numbered(Stream.concat(deleted.stream(), values).toList(), "value"));
        if (plan.history()) {
            windows.put("version", "RANK() " + ranking.byVersion());
            items.add(Tally.helper("version"));
        }
        rows.rows().add(windows);
        // The truncates of one statement share a position, and none has values to show.
        String hasRow = rows.values()
                .tests()
                .filter(tests -> !tests.operations().truncates().isEmpty())
                .map(tests ->
                        " AND NOT COALESCE(" + tests.isTruncate(rows.values().op()) + ", FALSE)")
                .orElse("");
        rows.rows().where("(" + String.join(" OR ", isFirst) + ") AND NOT " + rows.unreadable() + hasRow);
        Layers different = rows.rows().over(rows.rows().body(items, "").replaceFirst("SELECT", "SELECT DISTINCT"));
        String most = plan.history()
                ? "1 + COUNT(*) - COUNT(DISTINCT " + Tally.helper("version") + ")"
                : isFirst.stream()
                        .map(first -> "SUM(CASE WHEN " + first + " THEN 1 ELSE 0 END)")
                        .collect(Collectors.joining(", ", "GREATEST(1, ", ")"));
        String perKey = different.body(
                        Stream.concat(key.stream(), Stream.of(Tally.as(most, "rivals")))
                                .toList(),
                        "") + "\nGROUP BY " + String.join(", ", key);
        return new Tally(
                different.over(perKey),
                key,
                List.of(Check.problem(
                        "full-tie",
                        Tally.helper("rivals") + " > 1",
                        plan.history()
                                ? "keys with a version whose rows tie but differ"
                                : "keys whose latest rows tie but differ",
                        "The view shows any one of them. " + plan.kind().signs().ties())));
    }
}
