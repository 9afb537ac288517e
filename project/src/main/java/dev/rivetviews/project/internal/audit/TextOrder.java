package dev.rivetviews.project.internal.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Judges from the layouts of some text whether its bytes sort as the numbers or times that it stands for. */
final class TextOrder {
    private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
    private static final Pattern UNSORTABLE_DATE = Pattern.compile(
            "(?i)(?:[a-z]{3,9},? )?(?:00?([-/. ])00?\\1(?:0000)|00?/00?/00|00?[-/]0000|00?(?:[a-z]{2})?[-/. ]*" + MONTH
                    + "[-/., ]*00(?:00)?|" + MONTH + "[-/. ]+0{1,4}(?:st|nd|rd|th)?|0000[-/. ]" + MONTH
                    + ")(?:[-/, T:].*)?|.*0:00[0:.]* ?[ap]m\\b.*");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(?<date>0000[-/.]00[-/.]00|0{8}(?=T)|(?=00:00))(?<time>(?<separator>[T ]?)00[0:.,]*)?"
                    + " ?(?<zone>(?:Z|[A-Z]{3,5})?(?:[+-]00(?::?00)?)?(?: ?[A-Z]{3,5}|\\[.*\\])?)");
    private static final Pattern NUMBER = Pattern.compile("(?<whole> *[+-]?0+)(?:[.,]0+)? *");
    private static final Pattern EXPONENT = Pattern.compile("[+-]?0+(?:\\.0+[eE][+-]?|[eE][+-])0+");
    private static final Pattern HEX = Pattern.compile("(?:0x)?[0a-fA-F]+(?:/[0a-fA-F]+)?");

    /**
     * What some values have in common.
     *
     * @param shape their text, with 0 for every digit
     * @param zone what follows their time of day, digits included
     * @param varies whether they are not all one value
     */
    record Layout(String shape, String zone, boolean varies) {}

    private final Map<String, List<Layout>> faults = new LinkedHashMap<>();

    private TextOrder() {}

    /** The layouts at fault, by reason. Given the commonest first, it blames those that differ from it. */
    static Map<String, List<Layout>> faults(List<Layout> layouts) {
        TextOrder order = new TextOrder();
        List<Layout> rest = new ArrayList<>(layouts);
        order.blame("dates or times that are not in ISO order", take(rest, UNSORTABLE_DATE));
        order.blame("numbers with an exponent", take(rest, EXPONENT));
        List<Layout> times = take(rest, YEAR_FIRST);
        if (!times.isEmpty()) {
            order.judgeTimes(times);
            order.blame("other text among ISO dates", rest);
        } else if (rest.stream().allMatch(layout -> HEX.matcher(layout.shape()).matches())) {
            if (rest.stream().anyMatch(layout -> layout.shape().contains("0"))) {
                order.requireOne(
                        "numbers of different widths",
                        rest,
                        layout -> layout.shape().replaceAll("[a-fA-F]", "0"));
            }
        } else {
            order.judgeNumbers(take(rest, NUMBER));
            // Text such as v9 and v10. Where more than the numbers differs, it is free text, which is its own value.
            if (rest.stream()
                            .map(layout -> layout.shape().replaceAll("0+(?:\\.0+)*", "0"))
                            .distinct()
                            .count()
                    == 1) {
                order.requireOne("numbers of different widths", rest, Layout::shape);
            }
        }
        return order.faults;
    }

    private void judgeTimes(List<Layout> dates) {
        requireOne("dates written in different ways", dates, layout -> part(YEAR_FIRST, layout, "date"));
        List<Layout> times = dates.stream()
                .filter(layout -> !part(YEAR_FIRST, layout, "time").isEmpty())
                .toList();
        requireOne("dates written in different ways", times, layout -> part(YEAR_FIRST, layout, "separator"));
        requireOne("different time zones", times, Layout::zone);
        // A Z sorts above the digits of a longer fraction, whereas a sign or a space sorts below them.
        List<Layout> endingInZ =
                times.stream().filter(layout -> layout.shape().endsWith("0Z")).toList();
        requireOne("fractions of different lengths before a Z", endingInZ, Layout::shape);
    }

    private void judgeNumbers(List<Layout> numbers) {
        Map<Boolean, List<Layout>> byNegative = numbers.stream()
                .collect(Collectors.partitioningBy(layout -> layout.shape().contains("-")));
        List<Layout> negative = byNegative.getOrDefault(true, List.of());
        // A single one, such as -1 for "unknown", sorts below every digit.
        if (negative.size() > 1 || negative.stream().anyMatch(Layout::varies)) {
            blame("negative numbers", negative);
        }
        requireOne(
                "numbers of different widths",
                byNegative.getOrDefault(false, List.of()),
                layout -> part(NUMBER, layout, "whole").replace(' ', '0'));
    }

    private void requireOne(String reason, List<Layout> layouts, Function<Layout, String> trait) {
        blame(
                reason,
                layouts.stream()
                        .filter(layout -> !trait.apply(layout).equals(trait.apply(layouts.get(0))))
                        .toList());
    }

    private void blame(String reason, List<Layout> layouts) {
        if (!layouts.isEmpty()) {
            faults.computeIfAbsent(reason, key -> new ArrayList<>()).addAll(layouts);
        }
    }

    /** Removes the layouts that match, and returns them. */
    private static List<Layout> take(List<Layout> layouts, Pattern pattern) {
        List<Layout> taken = layouts.stream()
                .filter(layout -> pattern.matcher(layout.shape()).matches())
                .toList();
        layouts.removeAll(taken);
        return taken;
    }

    private static String part(Pattern pattern, Layout layout, String group) {
        Matcher matcher = pattern.matcher(layout.shape());
        return matcher.matches() ? Objects.toString(matcher.group(group), "") : "";
    }
}
