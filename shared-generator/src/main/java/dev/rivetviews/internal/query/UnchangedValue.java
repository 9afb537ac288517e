package dev.rivetviews.internal.query;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which a producer's placeholder for an unchanged value is written, in a column of any type. */
public final class UnchangedValue {
    private UnchangedValue() {}

    /** A regex without groups that finds it anywhere. */
    public static String anywhere(String placeholder) {
        return pattern(placeholder) + "|" + encoded(placeholder);
    }

    /** A regex without groups that finds it in the text of a row, but not within a sentence. */
    static String asWholeValue(String placeholder) {
        // Each warehouse quotes a value in its own way. Beyond the quotes is a separator, where a sentence has a word.
        String quoted = "[^0-9A-Za-z_.]*" + pattern(placeholder) + "[^0-9A-Za-z_.]*[],)}]";
        return "^" + quoted + "|[(,:={]" + quoted + "|" + encoded(placeholder);
    }

    /** As bytes in base64 or hex, as an array of integers, and as an array of one UUID. */
    private static String encoded(String placeholder) {
        byte[] bytes = placeholder.getBytes(StandardCharsets.UTF_8);
        return String.join(
                "|",
                pattern(Base64.getEncoder().encodeToString(bytes)),
                HexFormat.of().formatHex(bytes),
                HexFormat.of().withUpperCase().formatHex(bytes),
                IntStream.range(0, bytes.length).mapToObj(i -> "" + bytes[i]).collect(Collectors.joining(",[^0-9]*")),
                UUID.nameUUIDFromBytes(bytes).toString());
    }

    private static String pattern(String text) {
        return text.replaceAll("\\W", ".");
    }
}
