package dev.rivetviews.project.internal.reconcile;

import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.project.internal.reconcile.KeyStates.Pass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Classifies each key that differed in the first reading, once both sides have been read again. */
final class Verdicts {
    private static final int SAMPLES = 5;
    private static final int LONGEST_SAMPLE = 200;
    private static final Comparator<String> SHORTEST_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private enum Verdict {
        MISSING(true, "in the source, but not in the view"),
        EXTRA(true, "in the view, but not in the source"),
        DIFFERING(true, "with other values in the view"),
        DUPLICATE_IN_SOURCE(true, "with several rows in the source"),
        DUPLICATE_IN_VIEW(true, "with several rows in the view"),
        LAG(false, "that the view had caught up with at the second look"),
        CHANGING(false, "that changed between the two looks, and could not be judged");

        private final boolean difference;
        private final String words;

        Verdict(boolean difference, String words) {
            this.difference = difference;
            this.words = words;
        }
    }

    private final List<String> columns;
    private final long[] keysByColumn;
    private final Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
    private final Map<Verdict, TreeSet<String>> samples = new EnumMap<>(Verdict.class);

    /** @param columns those that are compared, without the key */
    Verdicts(List<String> columns) {
        this.columns = columns;
        this.keysByColumn = new long[columns.size()];
    }

    void judge(String key, KeyStates states) {
        if (states.agree(Pass.SOURCE, Pass.VIEW)) {
            return;
        }
        Verdict verdict = verdict(states);
        counts.merge(verdict, 1L, Long::sum);
        TreeSet<String> least = samples.computeIfAbsent(verdict, unused -> new TreeSet<>(SHORTEST_FIRST));
        least.add(key);
        if (least.size() > SAMPLES) {
            least.pollLast();
        }
        if (verdict == Verdict.DIFFERING) {
            apart(states).forEach(column -> keysByColumn[column]++);
        }
    }

    List<Outcome.Observation> observations() {
        Map<String, Long> differing = new LinkedHashMap<>();
        IntStream.range(0, columns.size())
                .filter(i -> keysByColumn[i] > 0)
                .forEach(i -> differing.put(columns.get(i), keysByColumn[i]));
        List<Outcome.Observation> observations = new ArrayList<>();
        samples.forEach((verdict, keys) -> {
            long count = counts.getOrDefault(verdict, 0L);
            observations.add(new Outcome.Observation(
                    Choices.text(verdict),
                    verdict.difference,
                    String.format(Locale.ROOT, "%,d %s %s", count, count == 1 ? "key" : "keys", verdict.words),
                    count,
                    keys.stream()
                            .map(key -> key.length() > LONGEST_SAMPLE ? key.substring(0, LONGEST_SAMPLE) + "..." : key)
                            .toList(),
                    verdict == Verdict.DIFFERING ? differing : Map.of()));
        });
        return observations;
    }

    private Verdict verdict(KeyStates states) {
        if (states.rows(Pass.SOURCE_AGAIN) > 1) {
            return Verdict.DUPLICATE_IN_SOURCE;
        }
        if (states.rows(Pass.VIEW_AGAIN) > 1) {
            return Verdict.DUPLICATE_IN_VIEW;
        }
        // A view that has reached the source's earlier state is only behind.
        if (states.agree(Pass.SOURCE_AGAIN, Pass.VIEW_AGAIN) || states.agree(Pass.SOURCE, Pass.VIEW_AGAIN)) {
            return Verdict.LAG;
        }
        if (states.rows(Pass.VIEW_AGAIN) == 0) {
            return Verdict.MISSING;
        }
        if (states.rows(Pass.SOURCE_AGAIN) == 0) {
            return states.rows(Pass.SOURCE) == 0 ? Verdict.EXTRA : Verdict.CHANGING;
        }
        return apart(states).findAny().isPresent() ? Verdict.DIFFERING : Verdict.CHANGING;
    }

    private IntStream apart(KeyStates states) {
        return IntStream.range(0, columns.size()).filter(column -> states.staysApart(column + 1));
    }
}
