package dev.rivetviews.project.internal.audit;

import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.ordering.Output;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.CarryForward;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.Ranking;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The checks that hold a key's changes against each other. They count keys, and share one scan. */
final class KeyChecks {
    private static final String PLACE = Tally.helper("place");

    private final AuditedLog log;
    private final ViewPlan plan;
    private final LenientRows rows;
    private final LogValues values;
    private final Ranking ranking;
    private final Map<String, String> windows = new LinkedHashMap<>();
    private final List<Check> checks = new ArrayList<>();

    private KeyChecks(AuditedLog log) {
        this.log = log;
        this.plan = log.plan();
        this.rows = log.changes(
                Stream.concat(log.compared().stream(), plan.carried().stream()).toList());
        this.values = rows.values();
        this.ranking = rows.ranking();
    }

    /** Empty if the view has none of the options that these concern. */
    static Optional<Tally> of(AuditedLog log) {
        return new KeyChecks(log).tally();
    }

    private Optional<Tally> tally() {
        if (plan.kind().hasDeletes() && !plan.kind().hasExactPositions()) {
            checkLastStep();
        }
        plan.settings().name(Key.EPOCH_COLUMN).ifPresent(this::checkEpoch);
        checkLeftovers();
        plan.kind().envelope().ifPresent(envelope -> checkMilliseconds());
        List<Output> typed = plan.outputs().stream()
                .filter(output -> output.cast().flatMap(ColumnType::regex).isPresent()
                        && !plan.keyOutputs().contains(output))
                .toList();
        String showsTyped = typed.isEmpty() ? "" : showsValues(isShown());
        boolean timed = plan.history() && plan.time().isPresent();
        if (timed || !plan.carried().isEmpty()) {
            String shown = isShown();
            if (timed) {
                windows.put("place", "DENSE_RANK() " + ranking.byVersion());
                windows.put("time", rows.time());
            }
            rows.rows().chain();
            rows.rows().add(windows);
            CarryForward.applyToAll(values, ranking, "step");
            if (plan.history()) {
                rows.rows().where(shown);
            }
            if (timed) {
                checkTimes();
            }
            checkCarried(shown);
        } else if (checks.isEmpty() && typed.isEmpty()) {
            return Optional.empty();
        } else {
            rows.rows().add(windows);
        }
        typed.forEach(column -> checkType(column, showsTyped));
        List<String> items = new ArrayList<>(Tally.numbered(ranking.key(), "key"));
        items.addAll(Tally.numbered(
                checks.stream().map(check -> "MAX(" + check.amount() + ")").toList(), "found"));
        String perKey = rows.rows().body(items, "") + "\nGROUP BY " + String.join(", ", ranking.key());
        return Optional.of(new Tally(
                rows.rows().over(perKey),
                Tally.helpers("key", ranking.key().size()),
                IntStream.range(0, checks.size())
                        .mapToObj(i -> checks.get(i).counting(Tally.helper("found" + i)))
                        .toList()));
    }

    private void checkLastStep() {
        List<String> terms = ranking.terms();
        windows.put("but_last", "RANK() " + AuditedLog.latestFirst(ranking.key(), terms.subList(0, terms.size() - 1)));
        checks.add(
                Check.advice(
                        "live-over-deleted",
                        isDeleted() + " AND " + Tally.helper("but_last") + " = 1 AND NOT " + isLatest(),
                        "keys that are live only because a live row beats a delete that it ties with",
                        "That is right where an update is logged as a delete and an insert. Otherwise add to orderBy or tieBreakers."));
    }

    private void checkEpoch(Name epoch) {
        Layers all = new Layers(values.dialect(), log.relation(), List.of());
        all.where(all.column(epoch) + " IS NOT NULL");
        List<String> order = values.dialect().columnOrder(new Rank.ByColumn(epoch), all::column);
        windows.put(
                "newest",
                SqlText.subquery(all.select(List.of(all.column(epoch))) + "\nORDER BY"
                        + SqlText.lines(Ranking.descending(order)) + "\nLIMIT 1"));
        String newest = Tally.helper("newest");
        checks.add(
                Check.advice(
                        "absent-from-epoch",
                        isLatest() + " AND NOT " + isDeleted() + " AND " + newest + " IS NOT NULL AND "
                                + values.of(Source.of(epoch)) + " IS DISTINCT FROM " + newest,
                        "live keys that are absent from the newest " + epoch,
                        "If that epoch began with a whole snapshot, the source has deleted them. Cut the older epochs off with sinceColumn and sinceValue."));
    }

    private void checkLeftovers() {
        plan.kind()
                .signs()
                .placeholders()
                .ifPresent(remedy -> log.shown().stream()
                        .filter(source ->
                                plan.carried().stream().map(log::identity).noneMatch(log.identity(source)::equals))
                        .filter(source -> source.isPath()
                                || log.log()
                                        .column(source.column())
                                        .filter(LiveColumn::isText)
                                        .isPresent())
                        .forEach(source -> checks.add(Check.problem(
                                "placeholder",
                                showsPlaceholder(source, isShown()),
                                "keys that show the placeholder of an unchanged value in " + AuditedLog.named(source),
                                remedy))));
    }

    /**
     * Milliseconds from 1973 to 2286, read as microseconds, fall in the first months of 1970. A true time there is most
     * likely a date, and so ends in eight zeros.
     */
    private void checkMilliseconds() {
        Dialect dialect = values.dialect();
        plan.outputs().stream()
                .filter(output -> output.cast()
                        .filter(type -> type.kind() == ColumnType.Kind.TIMESTAMP)
                        .isPresent())
                .flatMap(output -> output.sources().stream())
                .filter(Source::isPath)
                .distinct()
                .forEach(
                        source -> checks.add(
                                Check.problem(
                                        "epoch-millis",
                                        showsValues(isShown()) + " AND "
                                                + dialect.matches(
                                                        dialect.matchable(values.of(source)), "-?[0-9]{12,13}")
                                                + " AND " + values.of(source) + " NOT LIKE '%00000000'",
                                        "keys whose " + AuditedLog.named(source)
                                                + " looks like milliseconds, which the view reads as microseconds",
                                        "The view shows a time near January 1970. Set time.precision.mode=microseconds on the connector, and snapshot these rows again.")));
    }

    private void checkType(Output column, String shown) {
        rows.unfit(column)
                .ifPresent(
                        unfit -> checks.add(
                                Check.problem(
                                        "unreadable-value",
                                        shown + " AND " + unfit,
                                        "keys whose " + column.name() + " does not fit the type "
                                                + column.cast().orElseThrow(),
                                        "Reads of this column fail. Correct the type under columns, or repair these rows of the log.")));
    }

    private void checkCarried(String shown) {
        plan.carried()
                .forEach(
                        source -> checks.add(
                                Check.problem(
                                        "unfilled-placeholder",
                                        showsPlaceholder(source, shown),
                                        "keys for which carryForward finds no earlier value of "
                                                + AuditedLog.named(source),
                                        "The placeholder shows, as after a change of key. Snapshot these rows again, and set REPLICA IDENTITY FULL on the source table.")));
    }

    private void checkTimes() {
        String time = Tally.helper("time");
        rows.rows().add(Map.of("timed", "COUNT(" + time + ") " + ranking.along(PLACE, "")));
        checks.add(
                Check.problem(
                        "untimed-version",
                        time + " IS NULL AND (" + Tally.helper("timed") + " > 0 OR "
                                + values.of(plan.time().orElseThrow()) + " IS NOT NULL)",
                        "keys with a version whose time is unreadable, or missing after one that has a time",
                        "Reads of these keys fail. Choose a timeColumn that every change has, deletes too, or repair these rows of the log."));
    }

    private String showsPlaceholder(Source source, String shown) {
        return showsValues(shown) + " AND " + values.of(source) + " = "
                + values.dialect().literal(plan.unchangedValue());
    }

    private String showsValues(String shown) {
        return shown + (plan.tombstones() == Tombstones.AS_LOGGED ? "" : " AND NOT " + isDeleted());
    }

    /** Whether the view takes its values from a row. */
    private String isShown() {
        if (plan.history()) {
            windows.put(
                    "repeat", "ROW_NUMBER() " + ranking.byVersionChosenFirst() + " - RANK() " + ranking.byVersion());
            return Tally.helper("repeat") + " = 0";
        }
        if (plan.tombstones() == Tombstones.LAST_VALUES) {
            windows.put(
                    "shown",
                    "RANK() " + ranking.latestFirst(List.of("CASE WHEN " + isDeleted() + " THEN 0 ELSE 1 END"), ""));
            return Tally.helper("shown") + " = 1";
        }
        return isLatest();
    }

    private String isLatest() {
        windows.put("latest", "RANK() " + ranking.latestFirst(List.of(), ""));
        return "(" + Tally.helper("latest") + " = 1)";
    }

    private String isDeleted() {
        return values.tests()
                .map(tests -> "COALESCE(" + tests.isDeleted(values.op()) + ", FALSE)")
                .orElse("FALSE");
    }
}
