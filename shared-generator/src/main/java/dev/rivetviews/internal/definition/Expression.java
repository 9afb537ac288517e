package dev.rivetviews.internal.definition;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one place where a user's text is SQL. It must not be able to end its select item, on any warehouse. */
public final class Expression {
    private static final int LONGEST = 10_000;
    private static final Pattern QUOTED = Pattern.compile("'[^'\\r\\n]*+'|\"[^\"\\r\\n]*+\"|`[^`\\r\\n]*+`");

    /** A quote after a backslash, which ends a string on some warehouses and not on others. */
    private static final Pattern ESCAPED_QUOTE = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*+\\\\['\"`]");

    private static final Pattern ENDS_OR_HIDES =
            Pattern.compile(";|--|//|/\\*|#(?![>-])|\\$\\w*\\$|['\"`]|[\\p{Cc}&&\\S]");

    private static final Pattern WORD = Pattern.compile("[\\w$\\P{ASCII}]+");
    private static final Pattern QUOTED_RUN = Pattern.compile("(?:'[^']*+')++|(?:\"[^\"]*+\")++|(?:`[^`]*+`)++");
    private static final Pattern WHOLE_ROW =
            Pattern.compile("(?i)" + Names.HELPER_PREFIX + "|\\bcolumns\\s*\\(|[({.,]\\s*\\*");

    private Expression() {}

    /** On one line, so that neither a file's line endings nor the query's indentation is part of it. */
    public static String normalised(String written) {
        return written.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Whether it may read a column of this name. */
    public static boolean mentions(String written, String name) {
        return Pattern.compile("(?iu)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                .matcher(written)
                .find();
    }

    /** Every name by which it may read a column. Empty if it may read a whole row. */
    public static Optional<List<String>> names(String written) {
        if (WHOLE_ROW.matcher(written).find()) {
            return Optional.empty();
        }
        Stream<String> quoted = QUOTED_RUN
                .matcher(written)
                .results()
                .map(MatchResult::group)
                .map(text -> {
                    String quote = text.substring(0, 1);
                    return text.substring(1, text.length() - 1).replace(quote + quote, quote);
                });
        return Optional.of(Stream.concat(WORD.matcher(written).results().map(MatchResult::group), quoted)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList());
    }

    /** Says why this is not one expression. */
    public static Optional<String> fault(String written) {
        if (written.isBlank() || written.length() > LONGEST) {
            return Optional.of("must have from 1 to 10,000 characters.");
        }
        if (ESCAPED_QUOTE.matcher(written).find()) {
            return Optional.of("has a backslash before a quote. Double the quote instead.");
        }
        String bare = QUOTED.matcher(written).replaceAll("q");
        if (ENDS_OR_HIDES.matcher(bare).find()) {
            return Optional.of(
                    "must be one expression, with no semicolon, comment or dollar quote, and with each quote closed on its line.");
        }
        int depth = 0;
        for (int i = 0; i < bare.length() && depth >= 0; i++) {
            char c = bare.charAt(i);
            depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 || (c == ',' && depth == 0) ? -1 : 0;
        }
        return depth != 0 || bare.strip().matches("(?is)(select|with)\\b.*")
                ? Optional.of(
                        "must be one expression, with matching brackets and no comma outside them. Put quotes around it in YAML.")
                : Optional.empty();
    }
}
