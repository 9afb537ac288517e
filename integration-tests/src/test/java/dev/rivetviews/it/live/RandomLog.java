package dev.rivetviews.it.live;

import dev.rivetviews.it.engine.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A seeded log with several views over it. Two rows tie in a view only if they are one change, so each view has one right
 * answer.
 *
 * @param later redeliveries, and changes that come late or are new
 */
record RandomLog(List<String> columns, List<String> views, List<List<Object>> rows, List<List<Object>> later) {
    /** The changes are drawn one by one, with no source behind them, and so hold these doubts. */
    static final String ACCEPT = ", accept: [null-key, null-since, key-shift, unfilled-placeholder]";

    private static final String UNCHANGED = "__debezium_unavailable_value";
    private static final List<String> KEYS =
            List.of("primaryKey: [id]", "primaryKey: [tenant, id]", "primaryKey: [id, part]");
    private static final List<String> TOMBSTONES = List.of("as-logged", "hidden", "last-values");

    enum Kind {
        /** Read as rivet's, by a cursor and as plain events. */
        FLAT,
        ENVELOPES
    }

    static RandomLog of(Kind kind, long seed, int changes) {
        Random random = new Random(seed * 7919 + 1);
        List<Integer> cursors =
                new ArrayList<>(IntStream.range(0, changes).boxed().toList());
        Collections.shuffle(cursors, random);
        List<List<Object>> rows = new ArrayList<>();
        List<List<Object>> later = new ArrayList<>();
        for (int n = 0; n < changes; n++) {
            List<Object> row =
                    kind == Kind.FLAT ? flat(random, n, changes, cursors.get(n)) : envelope(random, n, changes);
            if (random.nextInt(6) == 0) {
                later.add(row);
            } else {
                rows.addAll(Collections.nCopies(random.nextInt(10) == 0 ? 2 : 1, row));
                later.addAll(Collections.nCopies(random.nextInt(4) == 0 ? 1 : 0, row));
            }
        }
        Collections.shuffle(rows, random);
        List<String> views = IntStream.range(0, 1 + (int) (seed % 3))
                .mapToObj(i -> view(kind, random, seed + i) + ACCEPT + ", viewName: v" + i)
                .toList();
        return new RandomLog(
                kind == Kind.FLAT
                        ? List.of(
                                "n: int",
                                "load: int",
                                "__op: text",
                                "__pos: text",
                                "__seq: int",
                                "changed: int",
                                "id: int",
                                "tenant: int",
                                "part: int",
                                "a: text",
                                "b: text")
                        : List.of("n: int", "load: int", "op: text", "before: text", "after: text", "source: text"),
                views,
                rows,
                later);
    }

    List<String> viewNames() {
        return IntStream.range(0, views.size()).mapToObj(i -> "v" + i).toList();
    }

    private static String view(Kind kind, Random random, long turn) {
        String events =
                "mode: events, orderBy: [changed as integer], opColumn: __op, liveOps: [insert, update, ''], deleteOps: [delete]";
        String order = kind == Kind.ENVELOPES
                ? "producer: debezium, engine: postgres, envelope: true"
                : pick(
                        random,
                        List.of(
                                "engine: postgres",
                                "engine: postgres, epochColumn: load",
                                "mode: incremental, cursorColumn: changed",
                                events));
        String tenant = random.nextBoolean() ? "{name: tenant, type: int, default: 1}" : "{name: tenant, type: int}";
        return KEYS.get((int) (turn % 3)) + ", " + order
                + (order.contains("incremental") ? "" : ", tombstones: " + TOMBSTONES.get((int) (turn / 2 % 3)))
                + (turn % 2 == 0 ? ", carryForward: [a, b]" : "")
                + (random.nextInt(3) == 0 ? ", sinceColumn: load, sinceValue: " + (1 + random.nextInt(2)) : "")
                + ", columns: [{name: id, type: int}, " + tenant
                + ", {name: part, type: int}, {name: a, type: string}, {name: b, type: string}]";
    }

    private static List<Object> flat(Random random, int n, int changes, int cursor) {
        boolean snapshot = random.nextInt(12) == 0;
        return Rows.row(
                n,
                load(random, n, changes),
                snapshot ? null : pick(random, List.of("insert", "update", "update", "update", "delete", "delete")),
                snapshot ? null : Views.lsn(n / 3),
                n,
                cursor,
                id(random, changes),
                tenant(random),
                random.nextInt(2),
                text(random, n),
                text(random, n));
    }

    private static List<Object> envelope(Random random, int n, int changes) {
        boolean truncate = n % (changes / 8) == 7 && n < changes / 3;
        String op = truncate ? "t" : pick(random, List.of("r", "c", "u", "u", "d", "d"));
        String image = "{\"id\": %s, \"tenant\": %s, \"part\": %s, \"a\": %s, \"b\": %s}"
                .formatted(
                        id(random, changes),
                        tenant(random),
                        random.nextInt(2),
                        json(text(random, n)),
                        json(text(random, n)));
        String commit = op.equals("r") && random.nextBoolean() ? "null" : "\\\"" + n / 3 + "\\\"";
        return Rows.row(
                n,
                load(random, n, changes),
                op,
                op.equals("d") ? image : null,
                truncate || op.equals("d") ? null : image,
                "{\"sequence\": \"[" + commit + ",\\\"" + n + "\\\"]\"}");
    }

    private static Integer load(Random random, int n, int changes) {
        return random.nextInt(30) == 0 ? null : n * 6 / changes;
    }

    private static Integer id(Random random, int changes) {
        return random.nextInt(40) == 0 ? null : random.nextInt(changes / 15);
    }

    private static Integer tenant(Random random) {
        return random.nextInt(8) == 0 ? null : 1 + random.nextInt(2);
    }

    private static String text(Random random, int n) {
        return random.nextInt(10) == 0 ? null : random.nextInt(4) == 0 ? UNCHANGED : "x" + n;
    }

    private static String json(String text) {
        return text == null ? "null" : '"' + text + '"';
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
