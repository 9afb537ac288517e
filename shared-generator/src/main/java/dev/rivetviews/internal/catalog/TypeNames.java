package dev.rivetviews.internal.catalog;

import dev.rivetviews.internal.definition.ColumnType;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of types that mean the same wherever they occur. */
public final class TypeNames {
    public static final String TEXT = "TEXT|STRING|VARCHAR(_IGNORECASE)?|CHARACTER VARYING|CHARACTER LARGE OBJECT";
    public static final String INTEGER = "INT64|BIGINT|U?(TINYINT|SMALLINT|INTEGER)";
    private static final Pattern DECIMAL =
            Pattern.compile("(?:NUMERIC|BIGNUMERIC|DECIMAL|NUMBER)\\(([0-9]{1,6})(?:, ?([0-9]{1,6}))?\\)");

    private TypeNames() {}

    /** In upper case, and without length, precision, collation or nullability. */
    public static String bare(String type) {
        return type.toUpperCase(Locale.ROOT)
                .replaceAll(" ?\\([0-9, ]*\\)| COLLATE .*", "")
                .replaceFirst("^NULLABLE\\((.*)\\)$", "$1");
    }

    public static Optional<ColumnType> portable(String type) {
        String bare = bare(type);
        Matcher decimal = DECIMAL.matcher(type.toUpperCase(Locale.ROOT));
        if (bare.matches(INTEGER)) {
            return Optional.of(ColumnType.of(ColumnType.Kind.INT));
        }
        if (decimal.matches()) {
            return ColumnType.decimal(
                    Integer.parseInt(decimal.group(1)),
                    decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2)));
        }
        return ColumnType.parse(
                bare.matches(TEXT)
                        ? "string"
                        : switch (bare) {
                            case "CHARACTER", "UUID" -> "string";
                            case "UBIGINT" -> "decimal(20,0)";
                            case "REAL", "FLOAT", "FLOAT64", "DOUBLE", "DOUBLE PRECISION" -> "float";
                            case "BOOL", "BOOLEAN" -> "boolean";
                            case "DATE" -> "date";
                            case "TIME", "TIME WITHOUT TIME ZONE" -> "time";
                            case "TIMESTAMP", "DATETIME", "TIMESTAMP_NTZ", "TIMESTAMP WITHOUT TIME ZONE" -> "timestamp";
                            case "TIMESTAMP_TZ", "TIMESTAMP_LTZ", "TIMESTAMP WITH TIME ZONE" -> "timestamptz";
                            case "BYTEA", "BYTES", "BLOB", "BINARY", "BINARY VARYING", "BINARY LARGE OBJECT" ->
                                "binary";
                            case "JSON", "JSONB", "VARIANT" -> "json";
                            default -> "";
                        });
    }
}
