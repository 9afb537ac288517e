package dev.rivetviews.internal.ordering;

import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the parts of Debezium's envelope are in a log.
 *
 * @param whole the one column that holds all of it; empty if each part is a column
 * @param loaderColumns columns that a loader has put beside it
 */
public record Envelope(Optional<Name> whole, List<Name> loaderColumns) {
    /** Stands for {@code before} in a delete, and for {@code after} in any other event. */
    public static final Name IMAGE = Name.of(Names.HELPER_PREFIX + "image");

    private static final List<String> DOCUMENTS = List.of("before", "after", "source");
    private static final List<String> SCALARS = List.of("op", "ts_ms", "ts_us", "ts_ns", "transaction");

    /** The log's columns that hold it, less the operation's. */
    public List<Name> columns() {
        return whole.map(List::of).orElse(DOCUMENTS.stream().map(Name::of).toList());
    }

    /** A source that starts at a part of the envelope, or else at a column of the log. */
    public Source part(Source written) {
        String root = written.column().text();
        return whole.filter(column -> DOCUMENTS.contains(root) || SCALARS.contains(root))
                .map(column -> written.inside(Source.of(column)))
                .orElse(written);
    }

    /** The fields that name the table that an event comes from. */
    public List<Source> origin() {
        return Stream.of("db", "schema", "table")
                .map(field -> part(Source.of("source->" + field)))
                .toList();
    }

    /** Whether a source is in the row's images, which a truncate lacks. */
    public boolean isOfRow(Source source) {
        return source.column().equals(IMAGE)
                || Stream.of("before", "after").map(Source::of).map(this::part).anyMatch(source::isWithin);
    }

    /** What feeds a data column: a field of the row, unless it is a path into a part, or a column of the log. */
    Source field(Source written) {
        boolean beside = Stream.concat(whole.stream().filter(column -> written.isPath()), loaderColumns.stream())
                .anyMatch(
                        column -> column.looseIdentity().equals(written.column().looseIdentity()));
        if (beside) {
            return written;
        }
        return written.isPath() && DOCUMENTS.contains(written.column().text())
                ? part(written)
                : written.inside(Source.of(IMAGE));
    }
}
