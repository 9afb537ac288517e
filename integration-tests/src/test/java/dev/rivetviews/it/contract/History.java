package dev.rivetviews.it.contract;

import static dev.rivetviews.it.engine.Rows.row;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.Mode;
import dev.rivetviews.definition.Tombstones;
import dev.rivetviews.definition.ViewDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A random history of one table. Changes are applied to a plain map as they happen, so the expected rows owe nothing to
 * any comparison of positions. The log is then shuffled and partly redelivered.
 */
final class History {
    static final List<String> COLUMNS = List.of("tenant: text", "id: int", "v: text");

    private static final int TRANSACTIONS = 60;
    private static final int IDS = 12;
    private static final String[] TENANTS = {null, "", "a"};

    private final Random random;
    private final Mode mode;
    private final List<Engine> engines;
    private final List<List<Object>> log = new ArrayList<>();
    private final Map<List<Object>, State> table = new HashMap<>();
    private long counter;
    private int values;

    /** {@code logged} is the value of the latest change, and {@code lastLive} that of the latest but for deletes. */
    private record State(boolean deleted, String logged, String lastLive) {}

    History(long seed, Mode mode, List<Engine> engines) {
        this.random = new Random(seed);
        this.mode = mode;
        this.engines = engines;
    }

    /** Writes a snapshot and then each engine's era in turn. */
    History writeRandomChanges() {
        for (int id = 0; id < IDS; id += 2) {
            snapshot(row("a", id));
        }
        for (int era = 0; era < Math.max(1, engines.size()); era++) {
            Positions positions = mode == Mode.CDC ? new Positions(engines.get(era), random) : null;
            // Later eras touch fewer keys, so that every era keeps some winners.
            int ids = IDS - 2 * era;
            for (int transaction = 0; transaction < TRANSACTIONS; transaction++) {
                String position = positions == null ? null : positions.next();
                for (int seq = random.nextInt(3), end = seq + 1 + random.nextInt(11); seq < end; seq += 3) {
                    List<Object> key = row(TENANTS[random.nextInt(TENANTS.length)], random.nextInt(ids));
                    change(key, mode != Mode.INCREMENTAL && random.nextInt(4) == 0, position, seq);
                }
            }
        }
        return this;
    }

    History writeOneTransactionUpdatingOneKey(int updates) {
        String position = new Positions(engines.get(0), random).next();
        for (int seq = 0; seq < updates; seq++) {
            change(row("a", 1), false, position, seq);
        }
        return this;
    }

    ViewDefinition.Builder definition() {
        ViewDefinition.Builder view =
                ViewDefinition.builder().mode(mode).primaryKey("tenant", "id").accept("null-key");
        return switch (mode) {
            case CDC ->
                view.engine(engines.get(engines.size() - 1)).previousEngines(engines.subList(0, engines.size() - 1));
            case INCREMENTAL ->
                view.cursorColumn("updated").cursorFallbackColumn("created").columns("tenant", "id", "v");
            case CHANGELOG, EVENTS -> view;
        };
    }

    List<String> logColumns() {
        List<String> columns = new ArrayList<>(COLUMNS);
        columns.addAll(
                switch (mode) {
                    case CDC -> List.of("__op: text", "__pos: text", "__seq: int");
                    case INCREMENTAL -> List.of("updated: int", "created: int");
                    case CHANGELOG, EVENTS -> List.of("__op: int", "__row_id: int");
                });
        return columns;
    }

    List<List<Object>> delivered() {
        List<List<Object>> rows = new ArrayList<>(log);
        log.stream().filter(row -> random.nextInt(20) == 0).forEach(rows::add);
        Collections.shuffle(rows, random);
        return rows;
    }

    List<List<Object>> expected(Tombstones tombstones) {
        List<List<Object>> rows = new ArrayList<>();
        table.forEach((key, state) -> {
            if (!state.deleted() || tombstones != Tombstones.HIDDEN) {
                String value = tombstones == Tombstones.LAST_VALUES ? state.lastLive() : state.logged();
                rows.add(row(state.deleted(), key.get(0), key.get(1), value));
            }
        });
        return rows;
    }

    private void snapshot(List<Object> key) {
        table.put(key, new State(false, "snapshot", "snapshot"));
        log.add(
                switch (mode) {
                    case CDC -> row(key.get(0), key.get(1), "snapshot", null, null, null);
                    case INCREMENTAL -> row(key.get(0), key.get(1), "snapshot", null, null);
                    case CHANGELOG, EVENTS -> row(key.get(0), key.get(1), "snapshot", 1, 0);
                });
    }

    private void change(List<Object> key, boolean delete, String position, int seq) {
        State before = table.get(key);
        // A delete carries only its key, as on PostgreSQL, and a live row's value is sometimes NULL too.
        String value = delete || random.nextInt(8) == 0 ? null : "v" + values++;
        table.put(key, new State(delete, value, delete && before != null ? before.lastLive() : value));
        boolean insert = before == null || before.deleted();
        // Steps so wide that the counter passes 2^53, and so narrow that a double could not tell them apart.
        counter += random.nextBoolean() ? 1 : random.nextLong(1, 1L << 49);
        log.add(
                switch (mode) {
                    case CDC ->
                        row(
                                key.get(0),
                                key.get(1),
                                value,
                                delete ? "delete" : insert ? "insert" : "update",
                                position,
                                seq);
                    case INCREMENTAL ->
                        random.nextBoolean()
                                ? row(key.get(0), key.get(1), value, null, counter)
                                : row(key.get(0), key.get(1), value, counter, random.nextLong());
                    case CHANGELOG, EVENTS ->
                        row(key.get(0), key.get(1), value, (delete ? 2 : 1) + 2 * random.nextInt(2), counter);
                });
    }
}
