package dev.rivetviews.project.internal.prune;

import dev.rivetviews.definition.Producer;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.live.LiveLog;
import dev.rivetviews.internal.ordering.Envelope;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.LogValues;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a log holds, beyond the key and the order of a view, that can show a {@linkplain Doubts doubt}.
 *
 * @param oneDay the warehouse's interval of that length
 */
record Evidence(LiveDatabase database, ViewPlan plan, LiveLog log, String oneDay) {
    /** The columns of loaders and connectors, which differ between two deliveries of one change. */
    private static final String LOADERS =
            "(?i)(__|_rivet_|_dlt_|_airbyte_|_fivetran_|_ab_cdc_|_peerdb_|_sdc_|_?kafka_).*|record_metadata";

    private static final Set<ColumnType.Kind> TOASTED =
            Set.of(ColumnType.Kind.STRING, ColumnType.Kind.BINARY, ColumnType.Kind.JSON);

    /** When the producer saw a change, and what to append to it for a day later. */
    record Clock(String time, String plusOneDay) {}

    /** All that must be read. A flat log's data is read from the rows that win. An envelope is opened in every row. */
    List<Source> sources() {
        return plan.kind().envelope().isEmpty()
                ? plan.searched()
                : Lists.concat(
                        plan.sources(),
                        placeholderHosts(),
                        origin(),
                        clockSource().stream().toList());
    }

    /** The data that the view shows. Of a flat log, that is each whole column which it reads from. */
    List<Source> shown() {
        Stream<Source> listed = plan.outputs().stream().flatMap(output -> output.sources().stream());
        Stream<Source> shown = plan.kind().envelope().isPresent()
                ? listed.map(Source::place).filter(plan.kind().envelope().get()::isOfRow)
                : plan.readsAllColumns()
                        ? log.dataColumns().stream().map(Evidence::source)
                        : listed.map(source -> Source.of(source.column()));
        return shown.filter(source -> source.isPath() || column(source).isPresent())
                .filter(source -> source.isPath() || !source.column().text().matches(LOADERS))
                .distinct()
                .toList();
    }

    /** An envelope's new image, or else the columns whose type can hold a placeholder. */
    List<Source> placeholderHosts() {
        return plan.kind()
                .envelope()
                .map(envelope -> List.of(envelope.part(Source.of("after"))))
                .orElseGet(() -> Stream.concat(
                                log.dataColumns().stream(),
                                plan.settings().names(Key.EXCLUDE_COLUMNS).stream()
                                        .flatMap(name -> log.column(name).stream()))
                        .filter(column -> column.portableType()
                                .map(type -> TOASTED.contains(type.kind()))
                                .orElse(!column.isExactNumber()))
                        .map(Evidence::source)
                        .toList());
    }

    /** The fields of an envelope that name the table that it comes from. */
    List<Source> origin() {
        Envelope envelope = plan.kind().envelope().orElseThrow();
        return Stream.of("source->db", "source->schema", "source->table")
                .map(field -> envelope.part(Source.of(field)))
                .toList();
    }

    /** Whether a column that the log gains may hold placeholders. */
    boolean isOpenEnded() {
        return plan.kind().envelope().isEmpty()
                && plan.settings().find(Key.PRODUCER).equals(Optional.of(Producer.DEBEZIUM));
    }

    Optional<Clock> clock(LogValues values) {
        Dialect dialect = values.dialect();
        return clockSource().map(source -> {
            if (is(source, LiveColumn.Trait.ZONED) || is(source, LiveColumn.Trait.LOCAL)) {
                return new Clock(values.of(source), " + " + oneDay);
            }
            String text = dialect.matchable(values.text(source));
            return source.isPath() || source.column().text().endsWith("_ms")
                    ? new Clock(
                            values.rows()
                                    .share(dialect.asInteger("CASE WHEN " + dialect.matches(text, "[0-9]{1,17}")
                                            + " THEN " + text + " END")),
                            " + " + Duration.ofDays(1).toMillis())
                    // Of ISO text, any later date counts.
                    : new Clock("SUBSTR(" + text + ", 1, 10)", "");
        });
    }

    boolean is(Source source, LiveColumn.Trait trait) {
        return column(source).filter(column -> column.is(trait)).isPresent();
    }

    /** A value of any type, in a form that can be sorted. */
    String comparable(LogValues values, Source source) {
        return column(source)
                .map(column -> database.catalog().groupable(values.of(source), column))
                .orElseGet(() -> values.of(source));
    }

    /** A column of any type as text. A cast of BYTES fails unless they are UTF-8, so those are encoded. */
    String text(LogValues values, Source source) {
        Dialect dialect = values.dialect();
        return dialect.matchable(
                column(source).orElseThrow().isA("BYTES")
                        ? dialect.conversions().document(values.of(source))
                        : dialect.asText(comparable(values, source)));
    }

    private Optional<Source> clockSource() {
        return plan.kind()
                .envelope()
                .map(envelope -> envelope.part(Source.of("source->ts_ms")))
                .or(() -> Stream.of("__source_ts_ms", "__ts_ms", "_commit_timestamp")
                        .map(Source::of)
                        .filter(source -> column(source).isPresent())
                        .findFirst());
    }

    private Optional<LiveColumn> column(Source source) {
        return source.isPath() ? Optional.empty() : log.column(source.column());
    }

    private static Source source(LiveColumn column) {
        return Source.of(Name.exact(column.name()));
    }
}
