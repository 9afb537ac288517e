package dev.rivetviews.it.doubt;

import static dev.rivetviews.it.engine.Rows.row;

import java.util.List;

/**
 * One row of a log, in terms that every {@link Layout} can write.
 *
 * @param position ten times the transaction, plus the step within it; null in a snapshot
 * @param mark the position as text, for the layouts that rank by text
 * @param millis the producer's own time
 * @param load the value of the {@code sinceColumn}
 */
record Change(Integer tenant, int id, Op op, Long position, String mark, long millis, Integer load, String value) {
    static final String PLACEHOLDER = "__debezium_unavailable_value";
    static final int FIRST_LOAD_READ = 2;
    static final long DAY = 86_400_000;

    enum Op {
        SNAPSHOT,
        INSERT,
        UPDATE,
        DELETE
    }

    List<Object> key() {
        return row(tenant, id);
    }

    boolean deletes() {
        return op == Op.DELETE;
    }

    boolean streamed() {
        return op != Op.SNAPSHOT;
    }

    Long transaction() {
        return position == null ? null : position / 10;
    }

    Change withKey(Integer otherTenant, int otherId) {
        return new Change(otherTenant, otherId, op, position, mark, millis, load, value);
    }

    Change withContent(Op otherOp, String otherValue) {
        return new Change(tenant, id, otherOp, position, mark, millis, load, otherValue);
    }

    Change withLoad(Integer other) {
        return new Change(tenant, id, op, position, mark, millis, other, value);
    }

    Change withoutPosition() {
        return new Change(tenant, id, op, null, null, millis, load, value);
    }

    @Override
    public String toString() {
        return op + " " + value + " at " + position + " (" + mark + "), time " + millis + ", load " + load;
    }
}
