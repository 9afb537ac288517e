package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.query.LogValues;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the placeholder for an unchanged value in any column or field of a row, listed or not, and in any type's spelling. */
record PlaceholderSearch(Evidence evidence, LogValues values) {
    private static final String DEBEZIUMS = "__debezium_unavailable_value";

    /** True in the rows that meet a condition and have one. The plain placeholder of a {@code carried} source does not count. */
    String finds(String rows, List<Source> carried) {
        Dialect dialect = values.dialect();
        String unchanged = values.plan().unchangedValue();
        String literal = dialect.literal(unchanged);
        String found;
        if (values.plan().kind().envelope().isEmpty()) {
            List<String> texts = evidence.placeholderHosts().stream()
                    .map(source -> carried.stream().anyMatch(other -> values.isSame(other, source))
                            ? "NULLIF(" + evidence.text(values, source) + ", " + literal + ")"
                            : evidence.text(values, source))
                    .toList();
            if (texts.isEmpty()) {
                return Windows.NEVER;
            }
            found = isIn(concat(texts));
        } else {
            String image = dialect.matchable(
                    values.document(evidence.placeholderHosts().get(0)));
            String quoted = dialect.literal('"' + unchanged + '"');
            String rest = "REPLACE(" + image + ", " + quoted + ", '')";
            found = carried.isEmpty()
                    ? isIn(image)
                    : isIn(rest) + "\n  OR LENGTH(" + image + ") - LENGTH(" + rest + ") > LENGTH(" + quoted + ") * ("
                            + String.join(
                                    " + ",
                                    Lists.map(carried, source -> Windows.flag(values.of(source) + " = " + literal)))
                            + ")";
        }
        // The CASE spares all other rows the search.
        return "CASE WHEN " + rows + " THEN " + found + " ELSE FALSE END";
    }

    private String isIn(String text) {
        String regex = Stream.of(DEBEZIUMS, values.plan().unchangedValue())
                .distinct()
                .flatMap(PlaceholderSearch::spellings)
                .collect(Collectors.joining("|"));
        return "COALESCE(" + values.dialect().extract(text, regex) + ", '') <> ''";
    }

    /** As text, as bytes in base64 or hex, as an array of integers, and as an array of one UUID. */
    private static Stream<String> spellings(String placeholder) {
        byte[] bytes = placeholder.getBytes(StandardCharsets.UTF_8);
        return Stream.of(
                placeholder.replaceAll("\\W", "."),
                Base64.getEncoder().encodeToString(bytes).replaceAll("\\W", "."),
                HexFormat.of().formatHex(bytes),
                HexFormat.of().withUpperCase().formatHex(bytes),
                IntStream.range(0, bytes.length).mapToObj(i -> "" + bytes[i]).collect(Collectors.joining(",[^0-9]*")),
                UUID.nameUUIDFromBytes(bytes).toString());
    }

    /** Joins halves, since a warehouse limits how deep an expression nests. */
    private static String concat(List<String> texts) {
        int half = texts.size() / 2;
        return half == 0
                ? "COALESCE(" + texts.get(0) + ", '')"
                : "(" + concat(texts.subList(0, half)) + "\n  || " + concat(texts.subList(half, texts.size())) + ")";
    }
}
