package dev.rivetviews.project.internal.prune;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.PositionText;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.CarryForward;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.RankTerms;
import dev.rivetviews.internal.query.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The rows that one view reads and can do without, whatever rows arrive later. Any part of them can go too, since no
 * row is among them because of another that is.
 */
final class Outranked {
    private static final String SO_FAR = " RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW";

    private final Evidence evidence;
    private final ViewPlan plan;
    private final LenientRows lenient;
    private final LogValues values;
    private final Windows windows;
    private final Doubts doubts;
    private final String place;

    /** Conditions of which any, in any row, spares the row's whole key. */
    private final List<String> doubtful = new ArrayList<>();

    private Outranked(Evidence evidence, LenientRows lenient) {
        this.evidence = evidence;
        this.plan = evidence.plan();
        this.lenient = lenient;
        this.values = lenient.values();
        this.windows = new Windows(lenient);
        this.doubts = new Doubts(evidence, evidence.database().catalog(), windows);
        this.place = windows.place();
    }

    /** Filters rows that have the {@linkplain Evidence#sources evidence}. */
    static void select(Evidence evidence, LenientRows lenient) {
        lenient.rows().where(new Outranked(evidence, lenient).condition());
    }

    private String condition() {
        String shown = plan.tombstones() == Tombstones.LAST_VALUES
                ? windows.add(
                        "shown",
                        "MIN(CASE WHEN " + windows.isDeleted() + " THEN NULL ELSE " + place + " END) "
                                + windows.byKey())
                : "1";
        windows.endLayer();
        doubtful.add(lenient.unknownOp());
        lenient.faults().forEach(fault -> doubtful.add("(" + fault.condition() + ")"));
        doubtful.addAll(List.of(
                doubts.liveOverDeleted(),
                doubts.fullTie(),
                doubts.textOrder(windows.byKey()),
                doubts.keySpellings(),
                doubts.uncarriedPlaceholder(shown),
                doubts.movedPlaceholder(),
                doubts.positionReset("TRUE", windows.ranking().along(place, SO_FAR)),
                doubts.keyShift()));

        List<String> unread = new ArrayList<>(List.of(hasPosition(), place + " > 1"));
        for (String needed : List.of(doubts.nullKey(), isTruncate(), doubts.mayProveKeyShift())) {
            if (!needed.equals(Windows.NEVER)) {
                unread.add("NOT COALESCE(" + needed + ", FALSE)");
            }
        }
        unread.addAll(notLookedBackAt(shown));
        String truncated = truncatesEveryKey() ? truncated() : Windows.NEVER;
        windows.endLayer();
        String inDoubt = windows.holds(Windows.any(doubtful), windows.byKey());
        windows.endLayer();
        return "NOT (" + inDoubt + ")\nAND "
                + Windows.any(List.of("(" + String.join("\nAND ", unread) + ")", truncated));
    }

    /** The conditions that spare what last-values and carryForward read. A search that finds no value is a doubt. */
    private List<String> notLookedBackAt(String shown) {
        if (plan.carried().isEmpty()) {
            return shown.equals("1") ? List.of() : List.of(place + " <> COALESCE(" + shown + ", 0)");
        }
        // A late change may land between the deletes above the row shown, and its search must stop at the one below it.
        List<String> conditions = new ArrayList<>(List.of(place + " > " + shown));
        String below = "MIN(CASE WHEN " + place + " > " + shown + " AND ";
        String end = " THEN " + place + " END) " + windows.byKey();
        String stop = windows.add("stop", below + windows.isDeleted() + end);
        for (Source source : plan.carried()) {
            String is = " = " + values.dialect().literal(plan.unchangedValue()) + ", FALSE)";
            String seeks =
                    windows.holds(place + " = " + shown + " AND COALESCE(" + values.of(source) + is, windows.byKey());
            String found =
                    windows.add("found", below + "NOT COALESCE(" + CarryForward.candidate(values, source) + is + end);
            doubtful.add("(" + seeks + " AND (" + found + " IS NULL OR " + stop + " <= " + found + "))");
            conditions.add("NOT (" + seeks + " AND " + place + " = " + found + ")");
        }
        return conditions;
    }

    /** A truncate ends only the rows of its own table, which may be one partition or shard of many in the log. */
    private String truncated() {
        List<String> origin = Lists.map(evidence.origin(), values::of);
        String ofTable = "OVER (PARTITION BY " + String.join(", ", origin);
        String latestFirst = ofTable + " ORDER BY"
                + SqlText.lines(Ranking.descending(
                        values.dialect().windowOrder(windows.ranking().terms())));
        String truncate = isTruncate() + " AND " + hasPosition() + " AND NOT " + lenient.unreadable();
        String overall = windows.add("overall", "DENSE_RANK() " + latestFirst + "\n)");
        doubtful.add(doubts.positionReset(truncate, latestFirst + SO_FAR + "\n)"));
        // A key that is in several tables may have outlived the truncate in another.
        String table = String.join(" || '.' || ", Lists.map(origin, part -> "COALESCE(" + part + ", '')"));
        doubtful.add("(NOT " + isTruncate() + " AND " + windows.varies(table, windows.byKey()) + " AND "
                + windows.holds(isTruncate(), "OVER ()") + ")");
        String misordered = doubts.textOrder(ofTable + ")");
        windows.endLayer();

        // A row without a position may be of a snapshot after the truncate, unless its own place in the source's log is
        // before.
        String earlier = Windows.NEVER;
        for (Rank rank : plan.kind().ranks()) {
            if (rank instanceof Rank.ByPair pair && !pair.first()) {
                String own = new RankTerms(values).of(rank).get(0);
                earlier = own + " < "
                        + windows.add("cut", "MAX(CASE WHEN " + truncate + " THEN " + own + " END) " + ofTable + ")");
            }
        }
        return "(" + overall + " > "
                + windows.add("truncated", "MIN(CASE WHEN " + truncate + " THEN " + overall + " END) " + ofTable + ")")
                + "\nAND (" + isTruncate() + " OR NOT " + doubts.nullKey() + ")\nAND "
                + Windows.any(List.of(hasPosition(), earlier))
                + (misordered.equals(Windows.NEVER) ? "" : "\nAND NOT COALESCE(" + misordered + ", FALSE)") + ")";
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

    private String isTruncate() {
        return values.tests()
                .filter(tests -> !tests.operations().truncates().isEmpty())
                .map(tests -> tests.isTruncate(values.op()))
                .orElse(Windows.NEVER);
    }
}
