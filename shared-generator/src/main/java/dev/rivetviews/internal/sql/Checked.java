package dev.rivetviews.internal.sql;

import static dev.rivetviews.internal.sql.Call.Builtin.DIGIT_OR_FAILURE;
import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.cast;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.shared;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Lists;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A value that not every row may have. A view takes its failing form. Whatever must not fail, such as an audit or the
 * maintenance of a stored result, takes its lenient form, which is NULL where the other fails.
 *
 * <p>The failing form casts a conditional text, which is the message where the value does not fit. The cast is outside
 * the condition, because a warehouse may evaluate a branch that it does not take.
 *
 * @param fault is empty for a part of another checked value, which reports it
 */
public record Checked(Sql failing, Sql lenient, Optional<Fault> fault) implements Sql {
    /** What a read fails with, which is NULL for a NULL subject. */
    public static Sql message(String words, Sql subject) {
        return concat(literal("rivet-views: " + words), subject);
    }

    /** A value whose lenient form is NULL only where its message is, or where it does not fit. */
    public static Sql of(Sql failing, Sql lenient, Sql message, Fault.Cause cause) {
        Sql value = shared("lenient", lenient);
        return new Checked(
                failing, value, Optional.of(new Fault(cause, and(value.isNull(), message.isNotNull()), message)));
    }

    /** Text that is cast to a type where a condition holds. */
    public static Sql castIf(Sql fits, Sql text, ColumnType type, Sql message, Fault.Cause cause) {
        return of(
                cast(when(fits, text).otherwise(message), type),
                new Cast(when(fits, text), type, true),
                message,
                cause);
    }

    /** A sort term that fails where a condition does not hold, and otherwise orders nothing. */
    public static Sql guard(Sql fits, Sql message, Fault.Cause cause) {
        return new Checked(
                zeroOrFailure(fits, message),
                DIGIT_OR_FAILURE.of(when(fits, literal("0"))),
                Optional.of(new Fault(cause, and(not(fits.orFalse()), message.isNotNull()), message)));
    }

    /** 0 where a condition holds. Elsewhere it fails in any query, unless the message is NULL. */
    public static Sql zeroOrFailure(Sql fits, Sql message) {
        return DIGIT_OR_FAILURE.of(when(fits, literal("0")).otherwise(message));
    }

    public static Sql part(Sql failing, Sql lenient) {
        return new Checked(failing, lenient, Optional.empty());
    }

    /** A value that fails in no query. */
    public static Sql lenient(Sql value) {
        return value instanceof Checked checked
                ? lenient(checked.lenient)
                : value.parts().isEmpty() ? value : value.withParts(Lists.map(value.parts(), part -> lenient(part)));
    }

    /** The ways in which these values can fail, the innermost first. */
    public static List<Fault> faults(List<? extends Sql> values) {
        Set<Fault> faults = new LinkedHashSet<>();
        Set<Sql> seen = new HashSet<>();
        values.forEach(value -> collect(value, TRUE, faults, seen));
        return List.copyOf(faults);
    }

    /** {@code reached} says whether a value is evaluated at all. A shared one always is. */
    private static void collect(Sql value, Sql reached, Set<Fault> faults, Set<Sql> seen) {
        if (value instanceof Shared shared) {
            if (seen.add(shared)) {
                collect(shared.value(), TRUE, faults, seen);
            }
            return;
        }
        boolean firstOf = value instanceof Call call && call.function() == Call.Builtin.COALESCE;
        List<Sql> parts = value.parts();
        Sql rest = reached;
        for (int i = 0; i < parts.size(); i++) {
            if (value instanceof Sql.Case && i % 2 == 1) {
                collect(parts.get(i), and(rest, parts.get(i - 1)), faults, seen);
                rest = and(rest, not(parts.get(i - 1).orFalse()));
            } else {
                collect(parts.get(i), rest, faults, seen);
                rest = firstOf ? and(rest, parts.get(i).isNull()) : rest;
            }
        }
        if (value instanceof Checked checked) {
            checked.fault.ifPresent(fault -> faults.add(fault.withCondition(and(reached, fault.condition()))));
        }
    }

    @Override
    public List<Sql> parts() {
        return List.of(failing);
    }

    @Override
    public Sql withParts(List<Sql> others) {
        return new Checked(others.get(0), lenient, fault);
    }
}
