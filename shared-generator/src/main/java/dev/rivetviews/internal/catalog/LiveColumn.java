package dev.rivetviews.internal.catalog;

import dev.rivetviews.internal.definition.ColumnType;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * A column that exists, or that a script is about to add.
 *
 * @param type the warehouse's own name for its type
 * @param portableType the portable type that holds all of its values, if there is one
 * @param traits what its catalog knows of how its values compare
 */
public record LiveColumn(String name, String type, Optional<ColumnType> portableType, Set<Trait> traits) {
    /** What the order of a log's rows, or the identity of its keys, can depend on. */
    public enum Trait {
        /** Text that the warehouse's functions take as it is. */
        TEXT,
        EXACT_NUMBER,
        FLOAT,
        DATE,
        TIME_OF_DAY,
        /** Ranks as text does, whatever the values stand for. */
        TEXTUAL,
        /** Text that the index of {@code index: true} sorts bytewise, even if it holds numbers or times. */
        BYTEWISE_IN_INDEX,
        /** Declares a collation that the view's SQL cannot override. */
        COLLATED,
        /** The view's sort key orders its values otherwise than the type does. */
        MISRANKED,
        /** Two values of its type can be equal and yet be spelled differently, as 1.0 and 1.00 are. */
        MANY_SPELLINGS,
        /** Its collation takes different texts as equal, such as Ann and ann. A cast to text keeps the collation. */
        LOOSE_COLLATION,
        /** A window cannot be partitioned by it. */
        UNPARTITIONABLE,

        /** Its type has no NULL, so a missing value is stored as zero or as empty text. */
        NEVER_NULL,
        /** It holds documents, and stores text in them that looks like a time as one, without its offset. */
        DROPS_OFFSETS,
        /** A time with a zone, or an instant. */
        ZONED,
        /** A date or time without a zone. */
        LOCAL
    }

    public LiveColumn {
        traits = Set.copyOf(traits);
    }

    public LiveColumn with(Trait trait, boolean holds) {
        Set<Trait> changed = new HashSet<>(traits);
        changed.remove(trait);
        if (holds) {
            changed.add(trait);
        }
        return new LiveColumn(name, type, portableType, changed);
    }

    public LiveColumn portableAs(String portable) {
        return new LiveColumn(name, type, ColumnType.parse(portable), traits);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether the type's name, in upper case and without length, precision or collation, matches. */
    public boolean isA(String regex) {
        return TypeNames.bare(type).matches(regex);
    }

    public boolean isText() {
        return is(Trait.TEXT);
    }

    public boolean isExactNumber() {
        return is(Trait.EXACT_NUMBER);
    }
}
