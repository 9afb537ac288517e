package dev.rivetviews.internal.catalog;

import dev.rivetviews.internal.catalog.LiveColumn.Trait;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which of a warehouse's types have which traits. The preflight and the assertions of printed SQL both read this table.
 *
 * @param patterns for each trait, a regex for the {@linkplain TypeNames#bare bare names} of its types. Both Java and
 *     the warehouse must be able to run it.
 */
public record TypeTraits(Map<Trait, String> patterns) {
    /** What the names of types usually mean. */
    public static final TypeTraits USUAL = new TypeTraits(Map.of(
            Trait.TEXT, TypeNames.TEXT,
            Trait.TEXTUAL, TypeNames.TEXT + "|CHARACTER",
            Trait.EXACT_NUMBER, TypeNames.INTEGER + "|(BIG)?NUMERIC|DECIMAL|NUMBER|UBIGINT|HUGEINT|U?INT[0-9]*",
            Trait.FLOAT, "REAL|FLOAT(32|64)?|DOUBLE( PRECISION)?",
            Trait.DATE, "DATE(32)?",
            Trait.TIME_OF_DAY, "TIME( .*|_?TZ)?",
            Trait.ZONED, "TIME(STAMP)?( WITH TIME ZONE|_?L?TZ)",
            Trait.LOCAL, "DATE|DATETIME|TIME(STAMP)?( WITHOUT TIME ZONE|_NTZ|_[MN]?S)?"));

    /** The pattern of a trait that a collation gives. Only in SQL is the collation part of a type's name. */
    public static final String ANY_COLLATION = ".* COLLATE .*";

    /** The pattern of a trait that neither a type's name nor a collation's shows. SQL appends these words to the name. */
    public static final String COMPARED_LOOSELY = ".* COMPARED LOOSELY";

    public TypeTraits {
        patterns = Map.copyOf(patterns);
    }

    public TypeTraits with(Trait trait, String pattern) {
        Map<Trait, String> changed = new HashMap<>(patterns);
        changed.put(trait, pattern);
        return new TypeTraits(changed);
    }

    public Set<Trait> of(String type) {
        String bare = TypeNames.bare(type);
        return patterns.entrySet().stream()
                .filter(trait -> bare.matches(trait.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    public LiveColumn column(String name, String type) {
        return new LiveColumn(name, type, TypeNames.portable(type), of(type));
    }
}
