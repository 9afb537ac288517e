package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.Since;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.LogValues;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds rows that still arrive in a form that the definition takes for a thing of the past. Each check sorts the whole log. */
final class ArrivalChecks {
    private static final String AGE = Tally.helper("age");

    private ArrivalChecks() {}

    static List<Tally> of(AuditedLog log) {
        return Stream.concat(
                        log.plan().keyOutputs().stream()
                                .filter(part -> part.fallback().isPresent())
                                .map(part -> defaulted(log, part)),
                        log.plan().since().stream().map(since -> uncut(log, since)))
                .toList();
    }

    private static Tally defaulted(AuditedLog log, Output part) {
        LenientRows rows = log.events(List.of());
        LogValues values = rows.values();
        String absent = part.sources().stream()
                .map(source -> values.of(source) + " IS NULL")
                .collect(Collectors.joining(" AND ", "(", ")"));
        String keyed = values.tests()
                .map(tests -> " AND NOT " + tests.isTruncate(values.op()))
                .orElse("");
        List<String> terms = rows.ranking().terms();
        rows.rows().where("NOT " + rows.unreadable() + keyed);
        rows.rows().add(Map.of("age", "RANK() " + AuditedLog.latestFirst(List.of(), terms)));
        rows.rows().add(Map.of("first", ageOf("MAX", "NOT " + absent, "")));
        return Tally.of(
                rows,
                List.of(
                        Check.problem(
                                "defaulted-key",
                                absent + " AND " + AGE + " < " + Tally.helper("first"),
                                "rows that take the default of the key's " + part.name()
                                        + ", although an earlier row has it",
                                "They change the default's row instead of their own. Have the source log this column in every change, deletes too, and repair these rows.")));
    }

    private static Tally uncut(AuditedLog log, Since since) {
        ViewPlan plan = log.plan();
        Source column = Source.of(since.column());
        LenientRows rows =
                LenientRows.events(log.database(), plan.without(Key.SINCE_COLUMN), log.relation(), List.of(column));
        LogValues values = rows.values();
        String unset = values.of(column) + " IS NULL";
        String read = "(" + LogValues.isSince(values.dialect(), values.of(column), since.value()) + ")";
        List<String> all = rows.ranking().terms();
        // As the epoch, the column would put every row that lacks it last.
        int skipped = plan.settings()
                .name(Key.EPOCH_COLUMN)
                .filter(epoch -> log.identity(Source.of(epoch)).equals(log.identity(column)))
                .map(epoch -> values.dialect()
                        .columnOrder(new Rank.ByColumn(epoch), rows.rows()::column)
                        .size())
                .orElse(0);
        rows.rows().where("NOT " + rows.unreadable());
        rows.rows().add(Map.of("age", "RANK() " + AuditedLog.latestFirst(List.of(), all.subList(skipped, all.size()))));
        String first = Tally.helper("first");
        String late;
        if (plan.kind().hasExactPositions()) {
            rows.rows().add(Map.of("first", ageOf("MAX", read + isStreamed(values), "")));
            late = AGE + " <= " + first;
        } else {
            // A snapshot repeats the ranks of the rows before it, so only a row that is news tells.
            rows.rows()
                    .add(new TreeMap<>(Map.of(
                            "first",
                            ageOf("MAX", read, "PARTITION BY " + String.join(", ", rows.key())),
                            "last",
                            ageOf("MIN", read, ""))));
            late = "(" + AGE + " < " + first + " OR " + AGE + " < " + Tally.helper("last") + ")";
        }
        return Tally.of(
                rows,
                List.of(Check.problem(
                        "null-since",
                        unset + " AND " + late,
                        "rows with NULL in " + since.column() + " that rank at or above rows that are read",
                        "The view does not read them. Have the loader fill the column, and fill it in these rows.")));
    }

    /** A snapshot's rows rank below the changes that came before it. */
    private static String isStreamed(LogValues values) {
        return values.plan().kind().ranks().stream()
                .map(rank -> rank instanceof Rank.ByPosition by
                        ? " AND " + values.of(Source.of(by.column())) + " IS NOT NULL"
                        : rank instanceof Rank.ByStreamed by
                                ? " AND NOT ("
                                        + values.tests().orElseThrow().isOneOf(values.op(), List.of(by.snapshotOp()))
                                        + ")"
                                : "")
                .collect(Collectors.joining());
    }

    private static String ageOf(String aggregate, String condition, String partition) {
        return aggregate + "(CASE WHEN " + condition + " THEN " + AGE + " END) OVER (" + partition + ")";
    }
}
