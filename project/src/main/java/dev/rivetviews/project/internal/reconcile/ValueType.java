package dev.rivetviews.project.internal.reconcile;

import dev.rivetviews.internal.catalog.TypeNames;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The kinds of value that can be compared across databases. */
enum ValueType {
    EXACT,
    FLOAT,
    DOUBLE,
    BOOLEAN,
    TEXT,
    PADDED,
    UUID,
    BINARY,
    JSON,
    DATE,
    TIME,
    TIMESTAMP,
    INSTANT,
    INTERVAL,
    /** Of numbers, booleans or text, which is read as JSON. */
    ARRAY,
    /** Comparable only with the same type of the same kind of database, as that database prints it. */
    OTHER;

    private static final String PLAIN_ARRAY =
            "(_|ARRAY[(<](NULLABLE\\()?)?(U?(TINY|SMALL|BIG)?INT(EGER|[0-9]*)|NUMERIC|DECIMAL"
                    + "|FLOAT8|FLOAT64|DOUBLE|BOOL|BOOLEAN|TEXT|VARCHAR|CHARACTER VARYING|STRING|UUID)(\\[]| ARRAY|[)>]*)";

    /** Drivers disagree on the JDBC type of all but the oldest types, so a type's name comes first. */
    static ValueType of(ResultSetMetaData columns, int index) throws SQLException {
        String name = TypeNames.bare(String.valueOf(columns.getColumnTypeName(index)));
        if (columns.getColumnType(index) == Types.ARRAY) {
            return name.matches(PLAIN_ARRAY) ? ARRAY : OTHER;
        }
        return switch (name) {
            case "JSON", "JSONB", "VARIANT" -> JSON;
            case "UUID", "UNIQUEIDENTIFIER" -> UUID;
            case "TIMESTAMPTZ",
                    "TIMESTAMPLTZ",
                    "TIMESTAMP WITH TIME ZONE",
                    "TIMESTAMP WITH LOCAL TIME ZONE",
                    "DATETIMEOFFSET" -> INSTANT;
            case "HUGEINT", "UHUGEINT", "UBIGINT" -> EXACT;
            case "BINARY_FLOAT" -> FLOAT;
            case "BINARY_DOUBLE" -> DOUBLE;
            case "CITEXT", "ENUM", "INET", "CIDR", "MACADDR", "MACADDR8", "LTREE", "XML" -> TEXT;
            case "INTERVAL" -> INTERVAL;
            case "BIT" -> columns.getPrecision(index) == 1 ? BOOLEAN : OTHER;
            case "MONEY" -> columns.getColumnType(index) == Types.DECIMAL ? EXACT : OTHER;
            case "TIMETZ", "YEAR", "GEOMETRY", "GEOGRAPHY", "OBJECT" -> OTHER;
            default -> name.matches("(ARRAY|STRUCT|INTERVAL|RANGE)\\b.*") ? OTHER : ofJdbcType(columns, index);
        };
    }

    /** The type as which values of both are compared, if there is one. */
    Optional<ValueType> commonWith(ValueType other) {
        Set<ValueType> both = EnumSet.of(this, other);
        if (both.contains(OTHER)) {
            return Optional.empty();
        }
        if (this == other) {
            return Optional.of(this);
        }
        // Two types of one list are compared as the earlier of them, so text is read as the other side's type.
        return Stream.of(
                        List.of(FLOAT, DOUBLE, EXACT, BOOLEAN, PADDED, TEXT),
                        List.of(INSTANT, TIMESTAMP, DATE, PADDED, TEXT),
                        List.of(TIME, PADDED, TEXT),
                        List.of(JSON, PADDED, TEXT),
                        List.of(JSON, ARRAY),
                        List.of(UUID, PADDED, TEXT),
                        List.of(UUID, BINARY))
                .filter(family -> family.containsAll(both))
                .flatMap(List::stream)
                .filter(both::contains)
                .findFirst();
    }

    /** The same for a view that shows this type as Debezium encodes it: as base64, JSON, ISO text or microseconds. */
    Optional<ValueType> commonWithEncoded(ValueType view) {
        if (this == INTERVAL && (view == TEXT || view == EXACT)) {
            return Optional.of(INTERVAL);
        }
        if (view != TEXT) {
            return Optional.empty();
        }
        return this == ARRAY ? Optional.of(JSON) : this == BINARY ? Optional.of(TEXT) : Optional.empty();
    }

    private static ValueType ofJdbcType(ResultSetMetaData columns, int index) throws SQLException {
        return switch (columns.getColumnType(index)) {
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.NUMERIC, Types.DECIMAL -> EXACT;
            case Types.REAL -> FLOAT;
            case Types.FLOAT, Types.DOUBLE ->
                Float.class.getName().equals(columns.getColumnClassName(index)) ? FLOAT : DOUBLE;
            case Types.BIT, Types.BOOLEAN -> BOOLEAN;
            case Types.CHAR, Types.NCHAR -> PADDED;
            case Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR, Types.CLOB, Types.NCLOB -> TEXT;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BINARY;
            case Types.DATE -> DATE;
            case Types.TIME -> TIME;
            case Types.TIMESTAMP -> TIMESTAMP;
            case Types.TIMESTAMP_WITH_TIMEZONE -> INSTANT;
            default -> OTHER;
        };
    }
}
