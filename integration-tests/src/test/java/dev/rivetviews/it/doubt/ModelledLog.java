package dev.rivetviews.it.doubt;

import static java.util.stream.Collectors.joining;

import dev.rivetviews.it.engine.Scratch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A log in a database, and its changes in memory for the {@link Model}. */
final class ModelledLog {
    private static final String TABLE = "t__changes";

    private final Scratch scratch;
    private final Layout layout;
    private final Map<Integer, Change> byDelivery = new LinkedHashMap<>();
    private int deliveries;

    ModelledLog(Scratch scratch, Layout layout) {
        this.scratch = scratch;
        this.layout = layout;
        scratch.createLog(TABLE, layout.columns());
    }

    Scratch scratch() {
        return scratch;
    }

    List<Change> changes() {
        return List.copyOf(byDelivery.values());
    }

    void insert(Collection<Change> changes) {
        List<List<Object>> rows = new ArrayList<>();
        for (Change change : changes) {
            byDelivery.put(++deliveries, change);
            rows.add(layout.write(change, deliveries));
        }
        scratch.insertAll(TABLE, rows);
    }

    /** Returns the changes that went. */
    List<Change> delete(Predicate<Change> which) {
        List<Integer> chosen = choose(which);
        scratch.execute("DELETE FROM " + TABLE + where(chosen));
        return chosen.stream().map(byDelivery::remove).toList();
    }

    /** Only for flat logs. */
    void setValue(Predicate<Change> which, String value) {
        List<Integer> chosen = choose(which);
        scratch.execute("UPDATE " + TABLE + " SET v = " + scratch.literal(value) + where(chosen));
        chosen.forEach(delivery -> byDelivery.compute(delivery, (unused, old) -> old.withContent(old.op(), value)));
    }

    /** Only for flat logs. */
    void moveToNextKey(Predicate<Change> which) {
        List<Integer> chosen = choose(which);
        scratch.execute("UPDATE " + TABLE + " SET id = id + 1" + where(chosen));
        chosen.forEach(delivery ->
                byDelivery.compute(delivery, (unused, old) -> old.withKey(old.tenant(), old.id() + 1)));
    }

    private List<Integer> choose(Predicate<Change> which) {
        return byDelivery.keySet().stream()
                .filter(delivery -> which.test(byDelivery.get(delivery)))
                .toList();
    }

    private String where(List<Integer> chosen) {
        return " WHERE " + scratch.column("_dlt_id")
                + chosen.stream().map(delivery -> ", 'd" + delivery + "'").collect(joining("", " IN (''", ")"));
    }
}
