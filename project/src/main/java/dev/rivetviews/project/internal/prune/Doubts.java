package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.catalog.Catalog;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Reading;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.RankTerms;
import dev.rivetviews.internal.query.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The signs that a definition may not tell a key's latest row. Each method detects one doubt, and returns a condition
 * that is true in at least one row of each key that it touches. A corrected definition may need any row of such a key.
 */
final class Doubts {
    private final Evidence evidence;
    private final Catalog catalog;
    private final Windows windows;
    private final LogValues values;
    private final Dialect dialect;
    private final LogKind kind;

    Doubts(Evidence evidence, Catalog catalog, Windows windows) {
        this.evidence = evidence;
        this.catalog = catalog;
        this.windows = windows;
        this.values = windows.values();
        this.dialect = values.dialect();
        this.kind = values.plan().kind();
    }

    String nullKey() {
        return Windows.any(Lists.map(windows.key(), part -> part + " IS NULL"));
    }

    /** The latest rows tie, and differ in a column that is shown. */
    String fullTie() {
        String latest = windows.place() + " = 1";
        List<String> shown = Lists.map(
                evidence.shown(),
                source -> "CASE WHEN " + latest + " THEN " + evidence.comparable(values, source) + " END");
        return shown.isEmpty()
                ? Windows.NEVER
                : windows.add(
                                "variant",
                                "DENSE_RANK() OVER (PARTITION BY " + String.join(", ", windows.key()) + ", "
                                        + windows.place() + " ORDER BY" + SqlText.lines(shown) + "\n)")
                        + " > 1";
    }

    /** At a key's latest position are a live row and a delete. Where an update is logged as such a pair, that is normal. */
    String liveOverDeleted() {
        if (!kind.hasDeletes() || kind.commitOfUpdate().isPresent()) {
            return Windows.NEVER;
        }
        List<String> terms = windows.ranking().terms();
        String level = kind.ranks().contains(new Rank.ByLiveness()) && terms.size() > 1
                ? windows.add(
                        "level",
                        "DENSE_RANK() OVER (PARTITION BY " + String.join(", ", windows.key()) + " ORDER BY"
                                + SqlText.lines(
                                        Ranking.descending(dialect.windowOrder(terms.subList(0, terms.size() - 1))))
                                + "\n)")
                : windows.place();
        windows.endLayer();
        return windows.varies(
                "CASE WHEN " + level + " = 1 THEN " + Windows.flag(windows.isDeleted()) + " END", windows.byKey());
    }

    /** Text that ranks may have another order as bytes than as the numbers or times that it stands for. */
    String textOrder(String over) {
        List<String> conditions = new ArrayList<>();
        for (Rank rank : kind.ranks()) {
            boolean asText = rank instanceof Rank.ByReading by
                    ? by.source().reading().equals(Optional.of(Reading.VALUE))
                    : (rank instanceof Rank.ByColumn || rank instanceof Rank.ByFirstOf)
                            && rank.sources().stream()
                                    .anyMatch(source -> evidence.is(source, LiveColumn.Trait.TEXTUAL));
            if (asText) {
                List<String> texts = Lists.map(rank.sources(), source -> dialect.matchable(values.text(source)));
                String text = texts.size() == 1 ? texts.get(0) : "COALESCE(" + String.join(", ", texts) + ")";
                TextLayout layout = new TextLayout(dialect, values.rows().share("NULLIF(" + text + ", '')"));
                conditions.add(windows.varies(values.rows().share(layout.signature()), over));
                conditions.add(windows.varies(values.rows().share(layout.hexCase()), over));
                conditions.add(windows.holds(layout.neverSorts(), over));
            }
        }
        return Windows.any(conditions);
    }

    /** Equal keys are spelled in several ways, which another type or collation would tell apart. */
    String keySpellings() {
        return Windows.any(values.plan().keyOutputs().stream()
                .filter(part -> part.cast().isEmpty())
                .flatMap(part -> part.sources().stream())
                .filter(source -> evidence.is(source, LiveColumn.Trait.MANY_SPELLINGS))
                .map(source -> windows.varies(catalog.spelling(values.of(source)), windows.byKey()))
                .toList());
    }

    /** The row at this place has a placeholder that the view does not carry forward. */
    String uncarriedPlaceholder(String shown) {
        return new PlaceholderSearch(evidence, values)
                .finds(windows.place() + " = " + shown, values.plan().carried());
    }

    /** A key update is a delete and an insert at one position. Only the old key has the value of the insert's placeholder. */
    String movedPlaceholder() {
        List<String> position = kind.ranks().stream()
                .filter(Rank.ByPair.class::isInstance)
                .flatMap(rank -> new RankTerms(values).of(rank).stream())
                .toList();
        return position.isEmpty()
                ? Windows.NEVER
                : "(" + windows.isDeleted() + " AND "
                        + windows.holds(
                                new PlaceholderSearch(evidence, values).finds(isInsert(), List.of()),
                                "OVER (PARTITION BY " + String.join(", ", position) + ")")
                        + ")";
    }

    /**
     * By the producer's own time, a row is over a day later than one that outranks it.
     *
     * @param rival which of the rows in the window count
     * @param above a window that ends at the current row, the latest first
     */
    String positionReset(String rival, String above) {
        return evidence.clock(values)
                .map(clock -> clock.time() + " > "
                        + windows.add("earliest", "MIN(CASE WHEN " + rival + " THEN " + clock.time() + " END) " + above)
                        + clock.plusOneDay())
                .orElse(Windows.NEVER);
    }

    /** An insert over a live row, and then a delete, which may be that of the row before. */
    String keyShift() {
        return isInsert().equals(Windows.NEVER)
                ? Windows.NEVER
                : "(" + isInsert() + " AND " + neighbour(windows.isLive(), "FOLLOWING") + " AND "
                        + neighbour(windows.isDeleted(), "PRECEDING") + ")";
    }

    /** True in the live row below a key's latest if that is an insert. It alone shows a shift whose delete is still to come. */
    String mayProveKeyShift() {
        return isInsert().equals(Windows.NEVER)
                ? Windows.NEVER
                : "(" + windows.place() + " = 2 AND " + windows.isLive() + " AND " + neighbour(isInsert(), "PRECEDING")
                        + ")";
    }

    private String neighbour(String condition, String side) {
        return windows.holds(
                condition, windows.ranking().along(windows.place(), " RANGE BETWEEN 1 " + side + " AND 1 " + side));
    }

    /** In a log that orders whole commits, all rows of a shift tie, and the live ones win. */
    private String isInsert() {
        List<String> inserts = kind.operations().filter(operations -> kind.hasDeletes()).stream()
                .flatMap(operations -> kind.commitOfUpdate().isPresent() ? Stream.empty() : operations.live().stream())
                .filter(op -> op.matches("(?i)c|i|create|insert"))
                .toList();
        return inserts.isEmpty() ? Windows.NEVER : values.tests().orElseThrow().isOneOf(values.op(), inserts);
    }
}
