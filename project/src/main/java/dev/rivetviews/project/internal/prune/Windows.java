package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.Ranking;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Names window functions over a log's ranked rows, and adds them in few layers. One may read only those of earlier layers. */
final class Windows {
    static final String NEVER = "FALSE";

    private final LenientRows rows;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, String> pending = new LinkedHashMap<>();
    private final String place;

    Windows(LenientRows rows) {
        this.rows = rows;
        this.place = add("place", "DENSE_RANK() " + rows.ranking().latestFirst(List.of(), ""));
        endLayer();
    }

    LogValues values() {
        return rows.values();
    }

    Ranking ranking() {
        return rows.ranking();
    }

    List<String> key() {
        return ranking().key();
    }

    /** Counts a key's rows from the latest, and is equal for rows that tie. */
    String place() {
        return place;
    }

    String byKey() {
        return "OVER (PARTITION BY " + String.join(", ", key()) + ")";
    }

    String isDeleted() {
        return values().tests()
                .map(tests -> "(" + tests.isDeleted(values().op()) + ")")
                .orElse(NEVER);
    }

    String isLive() {
        return values().tests()
                .map(tests -> "(" + tests.isLive(values().op()) + ")")
                .orElse("TRUE");
    }

    /** Returns the column that will hold a window function's value, from the next {@link #endLayer} on. */
    String add(String hint, String window) {
        return Layers.helper(names.computeIfAbsent(window, unnamed -> {
            String name = hint + "_" + names.size();
            pending.put(name, window);
            return name;
        }));
    }

    /** Whether a condition is true in any row of a window. */
    String holds(String condition, String over) {
        return condition.equals(NEVER)
                ? NEVER
                : "COALESCE(" + add("any", "MAX(" + flag(condition) + ") " + over) + ", 0) = 1";
    }

    /** Whether a window has several values, NULL aside. */
    String varies(String value, String over) {
        return add("least", "MIN(" + value + ") " + over) + " <> " + add("most", "MAX(" + value + ") " + over);
    }

    void endLayer() {
        if (!pending.isEmpty()) {
            rows.rows().add(new LinkedHashMap<>(pending));
            pending.clear();
        }
    }

    static String flag(String condition) {
        return "CASE WHEN " + condition + " THEN 1 ELSE 0 END";
    }

    static String any(List<String> conditions) {
        List<String> possible = conditions.stream()
                .filter(condition -> !condition.equals(NEVER))
                .toList();
        return possible.isEmpty() ? NEVER : possible.stream().collect(Collectors.joining("\n  OR ", "(", ")"));
    }
}
