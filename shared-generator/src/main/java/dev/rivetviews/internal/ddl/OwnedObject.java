package dev.rivetviews.internal.ddl;

import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.QualifiedName;

/**
 * Something beside a view that is made for it, verified with it, and dropped when no view needs it. A drop has no plan,
 * so a warehouse's {@link Statements} must be able to find its objects again in the catalog.
 *
 * @param table the table that it is on
 * @param ifLost what happens without it, as the end of a sentence
 */
public record OwnedObject(Kind kind, Name name, QualifiedName table, String createSql, String ifLost) {
    /** A part of a stored result. A table or function is on itself. */
    public static OwnedObject storing(Kind kind, Name name, QualifiedName table, String createSql) {
        return new OwnedObject(kind, name, table, createSql, "the stored result does not follow the log");
    }

    /** Written in lower case in reports. */
    public enum Kind {
        INDEX,
        TABLE,
        FUNCTION,
        TRIGGER
    }

    /** What a catalog finds of it. */
    public enum State {
        VALID,
        INVALID,
        /** It exists, and the role may not see whether it is kept current. */
        HIDDEN,
        MISSING
    }
}
