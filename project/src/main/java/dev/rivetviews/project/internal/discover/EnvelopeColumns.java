package dev.rivetviews.project.internal.discover;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.rivetviews.definition.Column;
import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.query.Casts;
import dev.rivetviews.project.internal.source.ColumnOrigins;
import dev.rivetviews.project.internal.source.SourceColumn;
import dev.rivetviews.project.internal.source.SourceKey;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The columns of a view over envelopes: the source's, named as the events name them, and typed as Debezium writes them. */
final class EnvelopeColumns {
    private EnvelopeColumns() {}

    static List<Column> of(List<SourceColumn> source, List<JsonObject> images) throws SourceKey.Unknown {
        List<String> fields = images.stream()
                .flatMap(image -> image.keySet().stream())
                .distinct()
                .toList();
        List<String> sourceNames = source.stream().map(SourceColumn::name).toList();
        List<Column> columns = new ArrayList<>();
        for (SourceColumn column : source) {
            String field = ColumnOrigins.named(Name.exact(column.name()), fields)
                    .filter(found -> !sourceNames.contains(found))
                    .orElse(column.name());
            boolean hasNamesake =
                    sourceNames.stream().filter(field::equalsIgnoreCase).count() > 1;
            String name =
                    hasNamesake || Name.of(field).quoted() || Name.fault(field).isPresent()
                            ? Name.exact(field).written()
                            : field;
            if (!Draft.canHold(name)) {
                throw new SourceKey.Unknown(
                        "the source's column " + Spelling.quote(field) + " has a name that a definition cannot hold.");
            }
            List<String> sample = images.stream()
                    .map(image -> image.get(field))
                    .filter(JsonPrimitive.class::isInstance)
                    .map(JsonElement::getAsString)
                    .toList();
            ColumnType declared = type(column);
            ColumnType type = holdsOtherNumbers(declared, sample) ? ColumnType.of(ColumnType.Kind.INT) : declared;
            if (type.kind() == ColumnType.Kind.TIMESTAMP
                    && sample.stream().anyMatch(EnvelopeColumns::looksLikeMilliseconds)) {
                throw new SourceKey.Unknown(
                        Spelling.quote(field)
                                + " looks like milliseconds, which a timestamp would read as microseconds. Set time.precision.mode=microseconds on the connector, or list it as int.");
            }
            columns.add(Column.of(name, type.toString()));
        }
        if (!fields.isEmpty()
                && fields.stream()
                        .allMatch(field -> ColumnOrigins.named(Name.exact(field), sourceNames)
                                .isEmpty())) {
            throw new SourceKey.Unknown("the events have none of the columns of the source's table.");
        }
        return columns;
    }

    /** What has no portable type is shown as the text that the event holds. */
    private static ColumnType type(SourceColumn column) {
        ColumnType text = ColumnType.of(ColumnType.Kind.STRING);
        String name = column.typeName().toLowerCase(Locale.ROOT);
        // Drivers report these as a type that their events do not have.
        if (name.matches("money|timetz|(var)?bit") && !(name.equals("bit") && column.size() == 1)) {
            return text;
        }
        return switch (column.jdbcType()) {
            case Types.BOOLEAN, Types.BIT -> ColumnType.of(ColumnType.Kind.BOOLEAN);
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> ColumnType.of(ColumnType.Kind.INT);
            case Types.NUMERIC, Types.DECIMAL ->
                ColumnType.decimal(column.size(), column.scale()).orElse(text);
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> ColumnType.of(ColumnType.Kind.FLOAT);
            case Types.DATE -> ColumnType.of(name.equals("year") ? ColumnType.Kind.INT : ColumnType.Kind.DATE);
            case Types.TIME -> ColumnType.of(ColumnType.Kind.TIME);
            case Types.TIMESTAMP ->
                ColumnType.of(column.zoned() ? ColumnType.Kind.TIMESTAMPTZ : ColumnType.Kind.TIMESTAMP);
            case Types.TIMESTAMP_WITH_TIMEZONE -> ColumnType.of(ColumnType.Kind.TIMESTAMPTZ);
            default -> name.matches("jsonb?") ? ColumnType.of(ColumnType.Kind.JSON) : text;
        };
    }

    /** MySQL's TINYINT(1), which drivers call a boolean, holds any small number, and its TIME any duration. */
    private static boolean holdsOtherNumbers(ColumnType type, List<String> sample) {
        Stream<String> numbers = sample.stream().filter(value -> value.matches("-?[0-9]+"));
        return type.kind() == ColumnType.Kind.TIME
                ? numbers.anyMatch(
                        number -> !number.matches(Casts.envelopeNumber(type).orElseThrow()))
                : type.kind() == ColumnType.Kind.BOOLEAN && numbers.findAny().isPresent();
    }

    /** Read as microseconds, such values fall in early 1970. A true time there is most likely a whole date. */
    private static boolean looksLikeMilliseconds(String value) {
        return value.matches("[0-9]{12,13}") && !value.endsWith("00000000");
    }
}
