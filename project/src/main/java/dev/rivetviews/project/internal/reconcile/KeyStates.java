package dev.rivetviews.project.internal.reconcile;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/**
 * What each reading found under one key: the number of rows, then for each column the sum of its values' hashes. A
 * column is numbered from 1.
 */
final class KeyStates {
    enum Pass {
        SOURCE,
        VIEW,
        SOURCE_AGAIN,
        VIEW_AGAIN
    }

    private final Map<Pass, long[]> states = new EnumMap<>(Pass.class);
    private final long[] absent;

    /** {@code absent} is all zeros, and is never changed. */
    KeyStates(long[] absent) {
        this.absent = absent;
    }

    void add(Pass pass, long[] state) {
        long[] earlier = of(pass);
        Arrays.setAll(state, i -> state[i] + earlier[i]);
        states.put(pass, state);
    }

    long[] of(Pass pass) {
        return states.getOrDefault(pass, absent);
    }

    long rows(Pass pass) {
        return of(pass)[0];
    }

    /** Rows that share a key cannot be paired, so they never agree. */
    boolean agree(Pass source, Pass view) {
        return rows(source) <= 1 && Arrays.equals(of(source), of(view));
    }

    /** Whether the column differed in both readings, although one side did not change between them. */
    boolean staysApart(int column) {
        return !same(Pass.SOURCE, Pass.VIEW, column)
                && !same(Pass.SOURCE_AGAIN, Pass.VIEW_AGAIN, column)
                && (same(Pass.SOURCE, Pass.SOURCE_AGAIN, column) || same(Pass.VIEW, Pass.VIEW_AGAIN, column));
    }

    private boolean same(Pass one, Pass other, int column) {
        return of(one)[column] == of(other)[column];
    }
}
