package dev.rivetviews.project.internal.reconcile;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an interval as databases print it, or in ISO 8601. A month counts as a twelfth of 365.25 days, as in Debezium. */
final class Intervals {
    private static final Pattern PART = Pattern.compile("\\G([+-]?[0-9.]+)([YMDHmS])");
    private static final Map<String, Long> SECONDS =
            Map.of("Y", 31_557_600L, "M", 2_629_800L, "D", 86_400L, "H", 3_600L, "m", 60L, "S", 1L);

    private Intervals() {}

    /** A bare number is microseconds already. Other text throws a {@link NumberFormatException}. */
    static BigDecimal micros(String text) {
        // Each form is first rewritten as 1Y2M3D4H5m6S.
        String parts = text.replaceFirst("^P(.*T.*?)M", "$1m")
                .replaceFirst("^(-?)([0-9]+)-([0-9]+) (-?[0-9]+) ", "$1$2Y$1$3M$4D")
                .replaceFirst("([+-]?)([0-9]+):([0-9]+):([0-9.]+)$", "$1$2H$1$3m$1$4S")
                .replaceFirst("years?", "Y")
                .replaceFirst("mon(th)?s?", "M")
                .replaceFirst("days?", "D")
                .replaceAll("[PT ]", "");
        BigDecimal seconds = BigDecimal.ZERO;
        int end = 0;
        for (Matcher part = PART.matcher(parts); part.find(); end = part.end()) {
            seconds = seconds.add(new BigDecimal(part.group(1))
                    .multiply(BigDecimal.valueOf(SECONDS.getOrDefault(part.group(2), 0L))));
        }
        return end > 0 && end == parts.length()
                ? seconds.movePointRight(6).setScale(0, RoundingMode.DOWN)
                : new BigDecimal(text);
    }
}
