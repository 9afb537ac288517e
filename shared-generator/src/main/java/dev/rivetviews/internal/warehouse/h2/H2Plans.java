package dev.rivetviews.internal.warehouse.h2;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares H2's plans. Each time that it rewrites a query, it can put the conditions of a WHERE clause in another order. */
final class H2Plans {
    private static final Pattern QUOTED = Pattern.compile("'[^']*+'|\"[^\"]*+\"");
    private static final Pattern INNERMOST = Pattern.compile("\\([^()]*+\\)");
    private static final String CONDITION = "\\w*+<[-0-9a-f]{36}>";
    private static final Pattern CONDITIONS =
            Pattern.compile("(?<= WHERE )" + CONDITION + "(?: AND " + CONDITION + ")++");

    private H2Plans() {}

    static boolean areSame(String one, String other) {
        return one.equals(other) || folded(one).equals(folded(other));
    }

    /** Replaces quoted text and then each bracket with a digest, from the inside out, so that no pattern has to nest. */
    private static String folded(String plan) {
        String text = QUOTED.matcher(plan).replaceAll(quoted -> "q" + digest(quoted.group()));
        // A CASE can be a whole condition, and H2 puts no brackets around it.
        text = text.replaceAll("\\bCASE\\b", "(CASE").replaceAll("\\bEND\\b", "END)");
        String before;
        do {
            before = text;
            text = INNERMOST.matcher(text).replaceAll(bracket -> digest(sorted(bracket.group())));
        } while (!text.equals(before));
        return sorted(text);
    }

    private static String sorted(String text) {
        return CONDITIONS.matcher(text).replaceAll(H2Plans::inOrder);
    }

    private static String inOrder(MatchResult conditions) {
        return Stream.of(conditions.group().split(" AND ", -1)).sorted().collect(Collectors.joining(" AND "));
    }

    private static String digest(String text) {
        return "<" + UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)) + ">";
    }
}
