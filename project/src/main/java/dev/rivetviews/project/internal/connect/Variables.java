package dev.rivetviews.project.internal.connect;

import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import java.util.Map;
import java.util.Optional;

/** A process's environment. */
public record Variables(Map<String, String> environment) {
    /** Empty if the variable is unset or empty. */
    public Optional<String> get(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Like {@link #get}, but fails if the locale could not decode the value. */
    Optional<String> setting(String name) {
        Optional<String> value = get(name);
        value.ifPresent(text -> requireDecoded(name, text));
        return value;
    }

    /** Java puts U+FFFD for bytes that the locale cannot decode. The text may be a secret, and so is not shown. */
    public static void requireDecoded(String name, String text) {
        if (text.indexOf('\uFFFD') >= 0) {
            throw new InvalidInputException(
                    Position.of(name),
                    "holds characters that this locale cannot decode. Set LC_ALL=C.UTF-8, and give it in UTF-8.");
        }
    }
}
