package dev.rivetviews.project.internal.prune;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.PositionText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.CarryForward;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.RankTerms;
import dev.rivetviews.internal.query.Ranking;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rows that one view reads and can do without, whatever rows arrive later. Any part of them can go too, since no
 * row is among them because of another that is.
 */
final class Outranked {
    private static final String PLACE = Layers.helper("place");
    private static final String SHOWN = Layers.helper("shown");

    private final ViewPlan plan;
    private final LenientRows lenient;
    private final LogValues values;
    private final Ranking ranking;
    private final String byKey;

    private Outranked(ViewPlan plan, LenientRows lenient) {
        this.plan = plan;
        this.lenient = lenient;
        this.values = lenient.values();
        this.ranking = lenient.ranking();
        this.byKey = " OVER (PARTITION BY " + String.join(", ", ranking.key()) + ")";
    }

    /** A flat log's data is read from the rows that win. An envelope is opened in every row, and so can fail in any. */
    static List<Source> sources(ViewPlan plan) {
        return plan.kind().envelope().isPresent() ? plan.sources() : plan.searched();
    }

    /** Filters rows that have the plan's {@link #sources}. */
    static void select(ViewPlan plan, LenientRows lenient) {
        lenient.rows().where(new Outranked(plan, lenient).condition());
    }

    private String condition() {
        String placed = hasPosition();
        String doubtful = Stream.concat(
                        Stream.of(lenient.unknownOp()),
                        lenient.faults().stream().map(fault -> "(" + fault.condition() + ")"))
                .collect(Collectors.joining("\n  OR "));
        Map<String, String> first = new LinkedHashMap<>();
        first.put("place", "DENSE_RANK() " + ranking.latestFirst(List.of(), ""));
        first.put("doubt", "MAX(CASE WHEN " + doubtful + " THEN 1 ELSE 0 END)" + byKey);
        if (truncatesEveryKey()) {
            first.put("overall", "DENSE_RANK() " + ranking.latestOfAllFirst());
        }
        values.rows().add(first);

        String certain = Layers.helper("doubt") + " = 0";
        String whole = ranking.key().stream().map(part -> part + " IS NOT NULL").collect(Collectors.joining(" AND "));
        String truncate = values.tests()
                .filter(tests -> !tests.operations().truncates().isEmpty())
                .map(tests -> tests.isTruncate(values.op()))
                .orElse("FALSE");
        Map<String, String> second = new LinkedHashMap<>();
        if (truncatesEveryKey()) {
            second.put(
                    "truncated",
                    "MIN(CASE WHEN " + truncate + " AND " + placed + " AND NOT " + lenient.unreadable() + " THEN "
                            + Layers.helper("overall") + " END) OVER ()");
        }
        if (showsLastValues()) {
            second.put("shown", "MIN(CASE WHEN " + isDeleted() + " THEN NULL ELSE " + PLACE + " END)" + byKey);
        }
        if (!second.isEmpty()) {
            values.rows().add(second);
        }
        List<String> unread = new ArrayList<>(List.of(whole, placed, PLACE + " > 1"));
        if (!truncate.equals("FALSE")) {
            unread.add("NOT " + truncate);
        }
        unread.addAll(notLookedBackAt());
        String outranked = String.join("\nAND ", unread);
        return certain + "\nAND "
                + (truncatesEveryKey()
                        ? "((" + outranked + ")\nOR (" + Layers.helper("overall") + " > " + Layers.helper("truncated")
                                + " AND (" + truncate + " OR " + whole + ")))"
                        : outranked);
    }

    /** The conditions that spare what last-values and carryForward read. */
    private List<String> notLookedBackAt() {
        if (plan.carried().isEmpty()) {
            return showsLastValues() ? List.of(PLACE + " <> COALESCE(" + SHOWN + ", 0)") : List.of();
        }
        // A late change may land between the deletes above the row shown, and its search must stop at the one below it.
        String shown = showsLastValues() ? SHOWN : "1";
        List<String> conditions = new ArrayList<>(List.of(PLACE + " > " + shown));
        Map<String, String> windows = new LinkedHashMap<>();
        for (Source source : plan.carried()) {
            String is = " = " + values.dialect().literal(plan.unchangedValue()) + ", FALSE)";
            String unchanged = "COALESCE(" + values.of(source) + is;
            String offersNothing = "COALESCE(" + CarryForward.candidate(values, source) + is;
            String seeks = "seeks_" + conditions.size();
            String found = "found_" + conditions.size();
            windows.put(
                    seeks,
                    "MAX(CASE WHEN " + PLACE + " = " + shown + " AND " + unchanged + " THEN 1 ELSE 0 END)" + byKey);
            windows.put(
                    found,
                    "MIN(CASE WHEN " + PLACE + " > " + shown + " AND (" + isDeleted() + " OR NOT " + offersNothing
                            + ") THEN " + PLACE + " END)" + byKey);
            conditions.add(
                    "(" + Layers.helper(seeks) + " = 0 OR " + PLACE + " <> COALESCE(" + Layers.helper(found) + ", 0))");
        }
        values.rows().add(windows);
        return conditions;
    }

    /** A row without a position ranks lowest, and yet may be of a new snapshot that a later migration will let win. */
    private String hasPosition() {
        Rank rank = plan.kind().placingRank();
        if (rank instanceof Rank.ByPair) {
            return new RankTerms(values).of(rank).get(0) + " IS NOT NULL";
        }
        return rank.sources().stream()
                .map(source -> rank instanceof Rank.ByPosition
                        ? "NOT (" + PositionText.isBlank(values.of(source)) + ")"
                        : rank instanceof Rank.ByReading
                                ? "NOT (" + PositionText.isBlank(values.text(source)) + ")"
                                : values.of(source) + " IS NOT NULL")
                .collect(Collectors.joining(" OR ", "(", ")"));
    }

    /** With a part such as source->db in the key, a truncate ends only some keys. It then removes no row here. */
    private boolean truncatesEveryKey() {
        return plan.kind()
                .envelope()
                .filter(envelope -> plan.keyOutputs().stream()
                        .flatMap(part -> part.sources().stream())
                        .allMatch(envelope::isOfRow))
                .isPresent();
    }

    private boolean showsLastValues() {
        return plan.tombstones() == Tombstones.LAST_VALUES;
    }

    private String isDeleted() {
        return values.tests().map(tests -> tests.isDeleted(values.op())).orElse("FALSE");
    }
}
