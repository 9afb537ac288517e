package dev.rivetviews.internal.sql;

import dev.rivetviews.internal.definition.Source;

/**
 * One way in which a row of a log can fail a read of its view.
 *
 * @param condition is true for such a row, and otherwise false or NULL. It never fails
 * @param message what the read then fails with
 */
public record Fault(Cause cause, Sql condition, Sql message) {
    public enum Kind {
        /** Text that a path starts from is not JSON. */
        JSON,
        /** rivet's position fits none of the view's engines. */
        POSITION,
        /** A meta column's number does not fit 64 bits. */
        RANGE,
        /** Any other rank is not written in the way that it is read. */
        RANK,
        /** A value does not fit its type. */
        TYPE
    }

    /** What is wrong, and with which value of the log. */
    public record Cause(Kind kind, Source source) {}

    public Kind kind() {
        return cause.kind();
    }

    public Source source() {
        return cause.source();
    }

    public Fault withCondition(Sql other) {
        return new Fault(cause, other, message);
    }
}
