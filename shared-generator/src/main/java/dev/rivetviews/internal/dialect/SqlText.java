package dev.rivetviews.internal.dialect;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Text helpers that several dialects share. */
public final class SqlText {
    /** Matches the next JSON string as its first group, or else the next fraction or very long number as its second. */
    public static final String STRING_OR_FRACTION =
            "(\"(?:[^\"\\\\]|\\\\.)*\")|(-?(?:[0-9]+[.][0-9]+|[0-9]{19,})(?:[eE][+-]?[0-9]+)?)";

    private SqlText() {}

    /** A literal in which only the quote is special. */
    public static String standardLiteral(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** Escapes backslashes and line breaks, for a literal that knows backslash escapes. */
    public static String backslashed(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }

    /** PostgreSQL and DuckDB fold only the letters of ASCII. */
    public static String asciiLowerCase(String text) {
        StringBuilder lower = new StringBuilder(text.length());
        text.chars().forEach(c -> lower.append((char) (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c)));
        return lower.toString();
    }

    public static Optional<String> tooLong(int length, int limit, String unitAndWarehouse) {
        return length <= limit
                ? Optional.empty()
                : Optional.of("is longer than the " + limit + " " + unitAndWarehouse + " allows. Use a shorter name.");
    }

    public static String indent(String lines) {
        return "  " + lines.replace("\n", "\n  ");
    }

    /** A query in brackets, for use as a relation. */
    public static String subquery(String query) {
        return "(\n" + indent(query) + "\n)";
    }

    /** Items on lines of their own, for use after a keyword. */
    public static String lines(List<String> items) {
        return "\n" + indent(String.join(",\n", items));
    }

    public static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
