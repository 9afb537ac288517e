package dev.rivetviews.internal.definition;

import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's constant, normalised so that the way a host reads YAML cannot change a checksum. */
public record Literal(ColumnType type, String text) {
    private static final Pattern MOMENT = Pattern.compile(
            "([0-9]{4})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])(?:[Tt ](\\S+?) ?([Zz]|[+-](?:0[0-9]|1[0-4])(?::?[0-5][0-9])?)?)?");
    private static final Pattern TIME =
            Pattern.compile("((?:[01][0-9]|2[0-3]):[0-5][0-9])(:[0-5][0-9](?:[.][0-9]{1,6})?)?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,40}([.][0-9]{1,40})?([eE][+-]?[0-9]{1,3})?");
    private static final String MIDNIGHT = " 00:00:00";
    private static final String UTC = "+00:00";

    /** Empty if the text is no value of the type. A time without an offset is in UTC. */
    public static Optional<Literal> of(ColumnType type, String written) {
        String text = written.strip();
        Optional<String> normalised = switch (type.kind()) {
            case STRING -> Optional.of(written);
            case INT ->
                number(text)
                        .filter(value ->
                                value.scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE)
                        .map(BigDecimal::toPlainString);
            case DECIMAL ->
                number(text)
                        .map(BigDecimal::toPlainString)
                        .filter(value -> value.matches(type.regex().orElseThrow()));
            case FLOAT ->
                number(text)
                        .filter(value -> Double.isFinite(value.doubleValue()))
                        .map(BigDecimal::toString);
            case BOOLEAN -> Optional.of(text.toLowerCase(Locale.ROOT)).filter(value -> value.matches("true|false"));
            case DATE ->
                moment(text).filter(value -> value.endsWith(MIDNIGHT + UTC)).map(value -> value.substring(0, 10));
            case TIME -> time(text);
            case TIMESTAMP -> moment(text).filter(value -> value.endsWith(UTC)).map(value -> value.replace(UTC, ""));
            case TIMESTAMPTZ -> moment(text);
            case JSON ->
                Optional.of(text)
                        .filter(value -> value.matches("(?s)\\{.*}|\\[.*]|\".*\"|true|false")
                                || number(value).isPresent());
            case BINARY -> Optional.empty();
        };
        return normalised.map(value -> new Literal(type, value));
    }

    /** A number, a date or a timestamp, as the narrowest type that holds it. */
    public static Optional<Literal> bound(String written) {
        return Stream.of("int", "decimal(38,9)", "decimal(38,0)", "date", "timestamp", "timestamptz")
                .flatMap(type -> of(ColumnType.parse(type).orElseThrow(), written).stream())
                .findFirst();
    }

    public boolean isNumber() {
        return type.kind() == ColumnType.Kind.INT || type.kind() == ColumnType.Kind.DECIMAL;
    }

    /** A date or a timestamp as an instant, with its offset. */
    public String instant() {
        return moment(text).orElseThrow();
    }

    private static Optional<BigDecimal> number(String text) {
        return NUMBER.matcher(text).matches()
                ? Optional.of(new BigDecimal(text).stripTrailingZeros())
                : Optional.empty();
    }

    private static Optional<String> time(String text) {
        Matcher time = TIME.matcher(text);
        return time.matches()
                ? Optional.of(time.group(1)
                        + Objects.toString(time.group(2), ":00")
                                .replaceFirst("([.][0-9]*?)0*$", "$1")
                                .replaceFirst("[.]$", ""))
                : Optional.empty();
    }

    private static Optional<String> moment(String text) {
        Matcher moment = MOMENT.matcher(text);
        if (!moment.matches()
                || !YearMonth.of(Integer.parseInt(moment.group(1)), Integer.parseInt(moment.group(2)))
                        .isValidDay(Integer.parseInt(moment.group(3)))) {
            return Optional.empty();
        }
        String zone = Objects.toString(moment.group(5), "Z").replace(":", "");
        String offset = zone.matches("[Zz]|[+-]0+") ? UTC : zone.substring(0, 3) + ":" + (zone + "00").substring(3, 5);
        return time(Objects.toString(moment.group(4), "00:00"))
                .map(time -> text.substring(0, 10) + " " + time + offset);
    }
}
