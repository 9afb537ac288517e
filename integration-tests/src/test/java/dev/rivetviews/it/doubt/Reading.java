package dev.rivetviews.it.doubt;

import java.util.Set;
import java.util.TreeSet;

/**
 * How a view reads a log.
 *
 * @param since whether it starts at {@link Change#FIRST_LOAD_READ}
 * @param listsColumns if not, the view also shows the loader's columns
 */
record Reading(
        Layout layout, String tombstones, boolean since, boolean listsColumns, boolean history, Set<String> accepted) {
    /** Twelve turns in a row give every combination. */
    static Reading of(Layout layout, int turn) {
        String[] tombstones = {"as-logged", "hidden", "last-values"};
        return new Reading(
                layout,
                tombstones[turn % 3],
                turn % 2 == 0,
                layout == Layout.ENVELOPES || turn % 4 < 2,
                false,
                Set.of());
    }

    Reading asHistory() {
        return new Reading(layout, tombstones, since, listsColumns, true, accepted);
    }

    Reading accepting(Set<String> doubts) {
        return new Reading(layout, tombstones, since, listsColumns, history, doubts);
    }

    String keys() {
        String columns = layout == Layout.ENVELOPES
                ? "[{name: tenant, type: int}, {name: id, type: int}, {name: v, type: string}]"
                : "[tenant, id, v]";
        return "primaryKey: [tenant, id], " + layout.keys() + ", tombstones: " + tombstones
                + (since ? ", sinceColumn: load, sinceValue: " + Change.FIRST_LOAD_READ : "")
                + (listsColumns ? ", columns: " + columns : "")
                + (history ? ", history: true" : "")
                + (accepted.isEmpty() ? "" : ", accept: " + new TreeSet<>(accepted));
    }

    @Override
    public String toString() {
        return keys();
    }
}
