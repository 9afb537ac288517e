package dev.rivetviews.project.internal.reconcile;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives equal values the same text, whichever database they came from. Text is put in quotes. So is a value that cannot
 * be read as its type, which then equals only the same text.
 */
final class Canonical {
    private static final int MOST_PLAIN_DIGITS = 100;
    private static final Pattern UUID = Pattern.compile(
            "(\\p{XDigit}{8})-?(\\p{XDigit}{4})-?(\\p{XDigit}{4})-?(\\p{XDigit}{4})-?(\\p{XDigit}{12})");
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();
    private static final DateTimeFormatter MOMENT = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendPattern("['T'][ ]")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[ ]")
            .optionalStart()
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT);

    private Canonical() {}

    /** @param value text, bytes, or the {@link Instant} of a date or a timestamp */
    static String of(@Nullable Object value, ValueType type) {
        if (value == null) {
            return "NULL";
        }
        if (value instanceof Instant instant) {
            return moment(instant);
        }
        String text = value instanceof byte[] bytes ? encoded(bytes, type) : value.toString();
        try {
            return switch (type) {
                case EXACT, BOOLEAN -> number(new BigDecimal(digits(text)));
                // Adding zero turns -0 into 0.
                case FLOAT -> Float.toString((float) Double.parseDouble(digits(text)) + 0.0f);
                case DOUBLE -> Double.toString(Double.parseDouble(digits(text)) + 0.0);
                case DATE, TIMESTAMP, INSTANT -> moment(instant(MOMENT.parse(text.strip())));
                case TIME ->
                    LocalTime.parse(text.strip()).truncatedTo(ChronoUnit.MICROS).toString();
                case UUID -> uuid(text);
                case INTERVAL -> number(Intervals.micros(text));
                case JSON, ARRAY -> text.isBlank() ? quoted(text) : json(JSON.fromJson(text, JsonElement.class));
                case BINARY -> "0x" + text;
                case PADDED -> quoted(unpadded(text));
                case TEXT, OTHER -> quoted(text);
            };
        } catch (NumberFormatException | DateTimeException | JsonParseException notOfItsType) {
            return quoted(text);
        }
    }

    private static String encoded(byte[] bytes, ValueType comparedAs) {
        return comparedAs == ValueType.TEXT
                ? Base64.getEncoder().encodeToString(bytes)
                : HexFormat.of().formatHex(bytes);
    }

    private static String digits(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "t" -> "1";
            case "false", "f" -> "0";
            default -> text.strip();
        };
    }

    private static String number(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        return Math.abs(bare.scale()) > MOST_PLAIN_DIGITS ? bare.toString() : bare.toPlainString();
    }

    private static Instant instant(TemporalAccessor parsed) {
        return LocalDate.from(parsed)
                .atTime(Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT))
                .toInstant(Objects.requireNonNullElse(parsed.query(TemporalQueries.offset()), ZoneOffset.UTC));
    }

    /** Few warehouses hold more than microseconds. */
    private static String moment(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MICROS).toString();
    }

    private static String uuid(String text) {
        Matcher parts = UUID.matcher(text.strip());
        return parts.matches() ? parts.replaceFirst("$1-$2-$3-$4-$5").toLowerCase(Locale.ROOT) : quoted(text);
    }

    private static String json(JsonElement value) {
        if (value instanceof JsonObject object) {
            return new TreeMap<>(object.asMap())
                    .entrySet().stream()
                            .map(member -> new JsonPrimitive(member.getKey()) + ":" + json(member.getValue()))
                            .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof JsonArray array) {
            return array.asList().stream().map(Canonical::json).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof JsonPrimitive plain && plain.isNumber()
                ? number(plain.getAsBigDecimal())
                : value.toString();
    }

    private static String unpadded(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(0, end);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
