package dev.rivetviews.internal.warehouse.h2;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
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

    private static final Pattern CONJUNCTION = Pattern.compile("\\(" + CONDITION + "(?: AND " + CONDITION + ")++\\)");

    /** By its digest, the content of each bracket that only joins conditions with AND. */
    private final Map<String, String> conjunctions = new HashMap<>();

    private H2Plans() {}

    static boolean areSame(String one, String other) {
        return one.equals(other) || new H2Plans().folded(one).equals(new H2Plans().folded(other));
    }

    /** Replaces quoted text and then each bracket with a digest, from the inside out, so that no pattern has to nest. */
    private String folded(String plan) {
        String text = QUOTED.matcher(plan).replaceAll(quoted -> "q" + digest(quoted.group()));
        // A CASE can be a whole condition, and H2 puts no brackets around it.
        text = text.replaceAll("\\bCASE\\b", "(CASE").replaceAll("\\bEND\\b", "END)");
        String before;
        do {
            before = text;
            text = INNERMOST.matcher(text).replaceAll(bracket -> foldedBracket(bracket.group()));
        } while (!text.equals(before));
        return sorted(text);
    }

    private String foldedBracket(String bracket) {
        String digest = digest(sorted(bracket));
        if (CONJUNCTION.matcher(bracket).matches()) {
            conjunctions.put(digest, bracket.substring(1, bracket.length() - 1));
        }
        return digest;
    }

    private String sorted(String text) {
        return CONDITIONS
                .matcher(text)
                .replaceAll(all -> conditions(all.group()).sorted().collect(Collectors.joining(" AND ")));
    }

    /** In a join, H2 may keep some conditions in a bracket of their own, and drop it when it rewrites the query again. */
    private Stream<String> conditions(String joined) {
        return Stream.of(joined.split(" AND ", -1))
                .flatMap(one -> conjunctions.containsKey(one) ? conditions(conjunctions.get(one)) : Stream.of(one));
    }

    private static String digest(String text) {
        return "<" + UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)) + ">";
    }
}
