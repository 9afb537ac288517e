package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.DIGIT_OR_FAILURE;
import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.ordering.Operations;
import dev.rivetviews.internal.sql.Checked;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Sqls;
import java.util.List;

/** Conditions on the operation of a row. */
public record OperationTests(Operations operations, Sql op) {
    /** True for a delete, and otherwise false or NULL. */
    public Sql isDeleted() {
        return operations.style() == Operations.Style.PRESENCE ? op.isNotNull() : isOneOf(operations.deleted());
    }

    /** True for a live row, and otherwise false or NULL. */
    public Sql isLive() {
        return operations.style() == Operations.Style.PRESENCE ? op.isNull() : isOneOf(operations.live());
    }

    /** True for a truncate, and otherwise false. */
    public Sql isTruncate() {
        return operations.truncates().isEmpty()
                ? FALSE
                : isOneOf(operations.truncates()).orFalse();
    }

    /** True for a row that its operation shows to be a snapshot's, and otherwise false or NULL. */
    public Sql isSnapshot() {
        return isOneOf(operations.snapshots());
    }

    /** True for an operation that the view does not know, and otherwise false. */
    public Sql isUnknown() {
        return not(or(isLive(), isDeleted()).orFalse());
    }

    /** The same tests on the operation of another row. */
    public OperationTests on(Sql other) {
        return new OperationTests(operations, other);
    }

    /**
     * 1 for a delete and 0 for a live row. Any other operation fails the read.
     *
     * @param excused a condition for rows that must not fail, because a warehouse may apply filters in any order
     */
    public Sql deletedOrFail(Sql excused) {
        return operations.style() == Operations.Style.PRESENCE
                ? oneIf(isDeleted())
                : DIGIT_OR_FAILURE.of(when(isDeleted(), literal("1"))
                        .when(or(isLive(), excused), literal("0"))
                        .otherwise(unknownMessage()));
    }

    /** A filter that keeps every row, and fails the read as {@link #deletedOrFail} does. */
    public Sql guard(Sql excused) {
        return operations.style() == Operations.Style.PRESENCE
                ? TRUE
                : deletedOrFail(excused).op("<>", -1);
    }

    public Sql unknownMessage() {
        return Checked.message(
                "unknown op ",
                coalesce(operations.style() == Operations.Style.INTEGER ? TEXT.of(op) : op, literal("NULL")));
    }

    /** True, or else false or NULL. */
    public Sql isOneOf(List<String> values) {
        boolean numeric = operations.style() == Operations.Style.INTEGER;
        return values.isEmpty()
                ? FALSE
                : or(
                        values.contains("") ? op.isNull() : FALSE,
                        op.in(Lists.map(values, numeric ? Sqls::raw : Sqls::literal)));
    }
}
