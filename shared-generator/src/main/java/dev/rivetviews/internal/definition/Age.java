package dev.rivetviews.internal.definition;

import dev.rivetviews.internal.problem.Spelling;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time as users write it: a whole number and a unit, such as 90s, 5m, 2h or 30d. Zero needs no unit. */
public record Age(Duration length) {
    private static final Pattern WRITTEN = Pattern.compile("([0-9]{1,6})([dhms])");
    private static final String UNITS = "dhms";
    private static final List<Long> SECONDS = List.of(86_400L, 3_600L, 60L, 1L);

    public static Age ofSeconds(long seconds) {
        return new Age(Duration.ofSeconds(seconds));
    }

    public static Optional<Age> parse(String text) {
        Matcher age = WRITTEN.matcher(text.equals("0") ? "0s" : text);
        return age.matches()
                ? Optional.of(ofSeconds(Long.parseLong(age.group(1)) * SECONDS.get(UNITS.indexOf(age.group(2)))))
                : Optional.empty();
    }

    /** The message for text that {@link #parse} refuses. */
    public static String unknown(String text) {
        return Spelling.quote(text)
                + " is not a length of time. Write a whole number of up to six digits and a unit, such as 90s, 5m, 2h or 30d.";
    }

    public long seconds() {
        return length.toSeconds();
    }

    /** In the largest unit that holds it exactly, so that each length has one spelling. */
    @Override
    public String toString() {
        long seconds = seconds();
        int unit = 0;
        while (seconds % SECONDS.get(unit) != 0) {
            unit++;
        }
        return seconds == 0 ? "0" : seconds / SECONDS.get(unit) + UNITS.substring(unit, unit + 1);
    }
}
