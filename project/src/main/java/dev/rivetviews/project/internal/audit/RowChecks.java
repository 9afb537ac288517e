package dev.rivetviews.project.internal.audit;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.OperationTests;
import dev.rivetviews.internal.dialect.PositionText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.live.Unreadable;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.Signs;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.LogValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The checks that look at one row of a log at a time. */
final class RowChecks {
    private static final String REPAIR = "Reads of these keys fail. Repair or remove these rows of the log.";

    private final AuditedLog log;
    private final ViewPlan plan;
    private final LenientRows rows;
    private final LogValues values;
    private final List<Check> checks = new ArrayList<>();

    private RowChecks(AuditedLog log) {
        this.log = log;
        this.plan = log.plan();
        this.rows = log.events(Stream.concat(log.shown().stream(), plan.kind().signs().wrappers().keySet().stream())
                .toList());
        this.values = rows.values();
    }

    static Tally of(AuditedLog log) {
        return new RowChecks(log).tally();
    }

    private Tally tally() {
        rows.faults().forEach(this::checkReadable);
        values.tests().ifPresent(this::checkOperations);
        for (Rank rank : plan.kind().ranks()) {
            if (rank instanceof Rank.ByStreamed streamed) {
                checkPlaced(streamed);
            }
        }
        List<String> lacks = new ArrayList<>();
        List<String> key = rows.key();
        for (int i = 0; i < key.size(); i++) {
            lacks.add(key.get(i) + " IS NULL" + unlessTruncate(plan.keyOutputs().get(i)));
        }
        String unplaced = rows.faults().stream()
                .filter(fault -> fault.kind() == Unreadable.Kind.KEY || fault.kind() == Unreadable.Kind.JSON)
                .map(fault -> " AND NOT COALESCE(" + fault.condition() + ", FALSE)")
                .collect(Collectors.joining());
        checks.add(
                Check.problem(
                        "null-key",
                        "(" + String.join(" OR ", lacks) + ")"
                                + unplaced
                                + plan.kind().signs().wrappers().keySet().stream()
                                        .map(op -> " AND " + values.of(op) + " IS NULL")
                                        .collect(Collectors.joining()),
                        "rows with NULL in the key",
                        "They group together as if NULL were a value. Check primaryKey, and that the source logs every key column in a delete."));
        return Tally.of(rows, checks);
    }

    /** A truncate has no row, but needs the other parts of the key to find its keys. */
    private String unlessTruncate(Output part) {
        return plan.kind()
                .envelope()
                .filter(envelope -> part.sources().stream().anyMatch(envelope::isOfRow))
                .map(envelope -> " AND NOT " + values.tests().orElseThrow().isTruncate(values.op()))
                .orElse("");
    }

    private void checkPlaced(Rank.ByStreamed streamed) {
        Source position = plan.kind().placingRank().sources().get(0);
        OperationTests tests = values.tests().orElseThrow();
        checks.add(
                Check.problem(
                        "positionless-changes",
                        PositionText.isBlank(values.text(position)) + " AND NOT "
                                + tests.isOneOf(values.op(), List.of(streamed.snapshotOp())) + " AND NOT "
                                + rows.unknownOp() + " AND NOT " + rows.unreadable(),
                        "streamed changes without a " + AuditedLog.named(position),
                        "They rank lowest, so the view may show an older row. Check engine and positionColumns against the connector."));
    }

    private void checkReadable(Unreadable fault) {
        String source = AuditedLog.named(fault.source());
        switch (fault.kind()) {
            case POSITION -> checkPositions(fault);
            case RANGE ->
                checks.add(
                        Check.problem(
                                "out-of-range",
                                fault.condition(),
                                "rows whose " + source + " does not fit a signed 64-bit integer",
                                "Reads of these keys fail. Check what writes this column, and renumber or remove these rows of the log."));
            case RANK ->
                checks.add(
                        Check.problem(
                                "unreadable-rank",
                                fault.condition(),
                                "rows whose " + source + " the view cannot read as a rank",
                                "Reads of these keys fail. Check the column and how it is read, or repair or remove these rows of the log."));
            case JSON ->
                checks.add(Check.problem(
                        "unreadable-json", fault.condition(), "rows whose " + source + " is not JSON", REPAIR));
            case KEY ->
                checks.add(
                        Check.problem(
                                "unreadable-key",
                                fault.condition(),
                                "rows whose " + source + " does not fit the type of its key column",
                                "Reads of the view fail. Correct the type under columns, or repair or remove these rows of the log."));
        }
    }

    private void checkPositions(Unreadable position) {
        Map<Engine, String> foreign = rows.otherEngines();
        foreign.forEach((engine, condition) -> checks.add(Check.problem(
                "unreadable-position",
                condition,
                "rows with a position that the view cannot read, and that looks like " + Choices.text(engine) + "'s",
                "Reads of these keys fail. Correct engine, or after a move name the earlier one in previousEngines.")));
        checks.add(Check.problem(
                "unreadable-position",
                position.condition()
                        + foreign.values().stream()
                                .map(condition -> "\nAND NOT COALESCE(" + condition + ", FALSE)")
                                .collect(Collectors.joining()),
                "rows with a position that no engine can read",
                REPAIR));
        String blank = PositionText.isBlank(rows.rows().column(position.source().column()));
        checks.add(Check.advice(
                        "no-positions",
                        blank,
                        "rows, none of which has a position",
                        "That is right for a table that has not changed since its snapshot. If it has, this is not a CDC log: use mode incremental.")
                .onlyFor(Check.Extent.ALL));
        if (plan.kind().position().orElseThrow().eras().size() > 1
                && !plan.settings().has(Key.EPOCH_COLUMN)) {
            checks.add(Check.problem(
                            "positionless-rows",
                            blank,
                            "rows without a position, in a log of more than one engine",
                            "They lose to every change of an earlier engine. If they are a later engine's snapshot, use epochColumn or a fresh log.")
                    .onlyFor(Check.Extent.NOT_ALL));
        }
    }

    private void checkOperations(OperationTests tests) {
        Signs signs = plan.kind().signs();
        StringBuilder unknown = new StringBuilder(rows.unknownOp());
        signs.wrappers().forEach((op, remedy) -> {
            checks.add(Check.problem(
                    "wrapped-event",
                    rows.unknownOp() + " AND " + values.of(op) + " IS NOT NULL",
                    "rows whose operation is in " + op,
                    remedy));
            unknown.append(" AND ").append(values.of(op)).append(" IS NULL");
        });
        signs.strayOps().ifPresent(stray -> {
            String isStray = "COALESCE(" + tests.isOneOf(values.op(), stray.ops()) + ", FALSE)";
            checks.add(Check.problem(
                    "unknown-op",
                    isStray,
                    "rows whose " + tests.operations().source() + " is one of " + stray.whose(),
                    "A read fails where such a row is its key's latest. " + stray.remedy()));
            unknown.append(" AND NOT ").append(isStray);
        });
        checks.add(
                Check.problem(
                        "unknown-op",
                        unknown.toString(),
                        "rows with an unknown " + tests.operations().source(),
                        "A read fails where such a row is its key's latest. Check the mode and what writes this log, or repair these rows."));
        // Even a delete has the values that place it.
        Set<String> placing = Stream.of(
                        plan.keyOutputs().stream().flatMap(part -> part.sources().stream()),
                        plan.kind().ranks().stream().flatMap(rank -> rank.sources().stream()),
                        Stream.of(tests.operations().source()),
                        plan.time().stream(),
                        plan.since().stream().map(since -> Source.of(since.column())))
                .flatMap(sources -> sources)
                .map(log::identity)
                .collect(Collectors.toSet());
        List<String> valuesAreNull = log.shown().stream()
                .filter(source -> !placing.contains(log.identity(source))
                        && !source.column().text().toLowerCase(Locale.ROOT).startsWith("_rivet_"))
                .map(source -> values.of(source) + " IS NULL")
                .toList();
        if (plan.tombstones() == Tombstones.AS_LOGGED && !valuesAreNull.isEmpty()) {
            checks.add(Check.advice(
                    "key-only-tombstone",
                    "(" + tests.isDeleted(values.op()) + ") AND NOT " + tests.isTruncate(values.op()) + " AND "
                            + String.join(" AND ", valuesAreNull),
                    "deletes that carry only the key",
                    "Deleted rows show NULLs. To see their last values, set tombstones: last-values."));
        }
    }
}
