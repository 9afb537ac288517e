package dev.rivetviews.internal.host;

import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.yaml.DefinitionReader;
import dev.rivetviews.internal.yaml.YamlParser;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads names as Flyway reads those of SQL files, and tells definition files from the others. Histories hold the
 * results, so a name that is accepted never changes its meaning.
 */
public record FlywayNames(String versionedPrefix, String repeatablePrefix, String separator) {
    public static final String SUFFIX = ".rivet.yaml";

    /** Also those of classes, to which Flyway's settings do not apply. */
    public static final FlywayNames DEFAULTS = new FlywayNames("V", "R", "__");

    private static final Pattern VERSION = Pattern.compile("[0-9]++(?:[._][0-9]++)*+");
    private static final Pattern LOOSE_SUFFIX = Pattern.compile("(?i)\\.rivet\\.ya?ml$");
    private static final Pattern MANGLED_SUFFIX = Pattern.compile("(?i)[._-]rivet([._-]?(ya?ml|json))?(\\.txt)?$");
    private static final Pattern TWO_EXTENSIONS = Pattern.compile("\\.([a-zA-Z]+\\.[a-zA-Z]+)$");
    private static final Pattern YAML = Pattern.compile("(?i)\\.ya?ml$");

    /**
     * What a name says.
     *
     * @param version null for a repeatable migration
     */
    public record Parts(@Nullable String version, String description) {}

    /** Numbers only: Flyway's own parser also takes words such as "latest". */
    public static boolean isVersion(String text) {
        return VERSION.matcher(text).matches();
    }

    /**
     * Empty if the file is not meant to be a definition. A near miss is refused, or it would never run.
     *
     * @param text asked for only where the name does not decide
     */
    public Optional<Parts> ofFile(String name, String path, Supplier<String> text) {
        if (name.startsWith(".")) {
            // Editors and macOS leave hidden twins, such as ._V1__orders.rivet.yaml.
            return Optional.empty();
        }
        if (name.endsWith(SUFFIX)) {
            return Optional.of(parse(name.substring(0, name.length() - SUFFIX.length()))
                    .orElseThrow(() -> new InvalidInputException(
                            Position.of(path),
                            "this is not a migration's name. Name the file like " + examples(SUFFIX)
                                    + ", or move it out of Flyway's locations.")));
        }
        if (name.endsWith(SUFFIX + ".conf")) {
            throw new InvalidInputException(
                    Position.of(path), "script configuration files do not apply to view definitions. Remove this one.");
        }
        if (LOOSE_SUFFIX.matcher(name).find()
                || (resembles(name)
                        && (hasMistypedSuffix(name) || (YAML.matcher(name).find() && holdsDefinition(text, path))))) {
            throw new InvalidInputException(
                    Position.of(path),
                    "this file would never run. End its name with " + SUFFIX
                            + ", in lower case, or move it out of Flyway's locations.");
        }
        return Optional.empty();
    }

    /** Parses a name without its suffix. */
    public Optional<Parts> parse(String stem) {
        return versioned(stem).or(() -> repeatable(stem));
    }

    public String examples(String suffix) {
        return versionedPrefix + "2" + separator + "orders" + suffix + " or " + repeatablePrefix + separator + "orders"
                + suffix;
    }

    private Optional<Parts> versioned(String stem) {
        if (!stem.startsWith(versionedPrefix)) {
            return Optional.empty();
        }
        String rest = stem.substring(versionedPrefix.length());
        int end = rest.indexOf(separator);
        String version = end < 0 ? rest : rest.substring(0, end);
        String description = end < 0 ? "" : rest.substring(end + separator.length());
        return isVersion(version) ? Optional.of(new Parts(version, description.replace('_', ' '))) : Optional.empty();
    }

    private Optional<Parts> repeatable(String stem) {
        String start = repeatablePrefix + separator;
        return stem.startsWith(start) && stem.length() > start.length()
                ? Optional.of(new Parts(null, stem.substring(start.length()).replace('_', ' ')))
                : Optional.empty();
    }

    /** Whether a name starts as a migration's does, if letter case and the separator are overlooked. */
    private boolean resembles(String name) {
        int length = versionedPrefix.length();
        return startsLoosely(name, repeatablePrefix + separator.charAt(0))
                || (startsLoosely(name, versionedPrefix)
                        && name.length() > length
                        && Character.isDigit(name.charAt(length)));
    }

    private static boolean startsLoosely(String name, String start) {
        return name.regionMatches(true, 0, start, 0, start.length());
    }

    private static boolean hasMistypedSuffix(String name) {
        Matcher extensions = TWO_EXTENSIONS.matcher(name);
        return MANGLED_SUFFIX.matcher(name).find()
                || (extensions.find()
                        && Spelling.nearest(extensions.group(1), List.of(SUFFIX.substring(1)))
                                .isPresent());
    }

    /** A plain V2__x.yaml may be another resolver's, or a Java migration's data, so its keys decide. */
    private static boolean holdsDefinition(Supplier<String> text, String path) {
        try {
            Set<String> keys = YamlParser.parse(text.get(), path).entries().keySet();
            return keys.size() > 1
                    && keys.stream()
                            .allMatch(key -> key.equals(DefinitionReader.DROP)
                                    || Key.find(key).isPresent());
        } catch (InvalidInputException notADefinition) {
            return false;
        }
    }
}
