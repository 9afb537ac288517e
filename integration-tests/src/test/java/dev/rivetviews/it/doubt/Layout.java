package dev.rivetviews.it.doubt;

import static dev.rivetviews.it.doubt.Layout.Trait.DELETES;
import static dev.rivetviews.it.doubt.Layout.Trait.PLACEHOLDERS;
import static dev.rivetviews.it.doubt.Layout.Trait.POSITIONS;
import static dev.rivetviews.it.doubt.Layout.Trait.PRODUCER;
import static dev.rivetviews.it.doubt.Layout.Trait.SHIFTS;
import static dev.rivetviews.it.doubt.Layout.Trait.TEXT_RANK;
import static dev.rivetviews.it.engine.Rows.row;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A kind of log: the keys that read it, its own columns, and how it writes a {@link Change}. */
@SuppressWarnings("ImmutableEnumChecker") // The set cannot be changed.
enum Layout {
    RIVET("engine: postgres", "__op: text, __pos: text, __seq: int", DELETES, POSITIONS, SHIFTS),
    RIVET_MYSQL("engine: mysql", "__op: text, __pos: text, __seq: int", DELETES, POSITIONS, SHIFTS),
    CURSOR("mode: incremental, cursorColumn: seen", "__op: text, __pos: text, __seq: int, seen: int"),
    TEXT_CURSOR("mode: incremental, cursorColumn: seen", "__op: text, __pos: text, __seq: int, seen: text", TEXT_RANK),
    TEXT_EVENTS(
            "mode: events, orderBy: [seen], opColumn: op, liveOps: [I, U], deleteOps: [D]",
            "op: text, seen: text",
            DELETES,
            TEXT_RANK),
    CHANGELOG("mode: changelog", "__op: int, __row_id: int", DELETES),
    DELTA(
            "producer: delta",
            "_change_type: text, _commit_version: int, _commit_timestamp: timestamp",
            DELETES,
            PRODUCER),
    DEBEZIUM(
            "producer: debezium, engine: postgres",
            "__op: text, __deleted: text, __source_ts_ms: int, __ts_ms: int, __source_sequence: text",
            DELETES,
            POSITIONS,
            PRODUCER,
            SHIFTS),
    DEBEZIUM_MYSQL(
            "producer: debezium, engine: mysql, carryForward: [v]",
            "__op: text, __deleted: text, __source_ts_ms: int, __ts_ms: int, __source_file: text, __source_pos: int, __source_row: int",
            DELETES,
            POSITIONS,
            PRODUCER,
            PLACEHOLDERS),
    ENVELOPES(
            "producer: debezium, engine: postgres, envelope: true, carryForward: [v]",
            "op: text, ts_ms: int, before: text, after: text, source: text",
            DELETES,
            POSITIONS,
            PRODUCER,
            SHIFTS,
            PLACEHOLDERS);

    enum Trait {
        DELETES,
        /** Every streamed change must have a position. */
        POSITIONS,
        /** The producer logs its own time, and its live rows beat the deletes that they tie with. */
        PRODUCER,
        /** The source lets one statement move a row onto a key before it moves that key's row away. */
        SHIFTS,
        PLACEHOLDERS,
        TEXT_RANK
    }

    private final String keys;
    private final String ownColumns;
    private final Set<Trait> traits;

    Layout(String keys, String ownColumns, Trait... traits) {
        this.keys = keys;
        this.ownColumns = ownColumns;
        this.traits = Set.of(traits);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether rows of a key at one position are one change, which was delivered twice. */
    boolean hasExactPositions() {
        return this != CURSOR && !has(TEXT_RANK);
    }

    /** What {@code index: true} serves: no producer, and no text that ranks. */
    boolean canBeIndexed() {
        return !has(PRODUCER) && !has(TEXT_RANK);
    }

    String keys() {
        return keys;
    }

    /** An envelope's view ignores the flat {@code tenant}, {@code id} and {@code v}. The tests delete rows by them. */
    List<String> columns() {
        return List.of(("_dlt_id: text, _rivet_exported_at: timestamp, load: int, tenant: int, id: int, v: text, "
                        + ownColumns)
                .split(", ", 0));
    }

    /** The loader's and the connector's own columns differ in each delivery. */
    List<Object> write(Change change, int delivery) {
        List<Object> common = row(
                "d" + delivery,
                timestamp(delivery * 1000L),
                change.load(),
                change.tenant(),
                change.id(),
                change.value());
        return Stream.concat(common.stream(), own(change, delivery).stream()).toList();
    }

    private List<Object> own(Change change, int delivery) {
        Long position = change.position();
        Long step = position == null ? null : position % 10;
        String rivetOp = pick(change, null, "insert", "update", "delete");
        String debeziumOp = pick(change, "r", "c", "u", "d");
        String deleted = String.valueOf(change.deletes());
        return switch (this) {
            case RIVET -> row(rivetOp, position == null ? null : json("{'lsn':'0/%X'}", change.transaction()), step);
            case RIVET_MYSQL ->
                row(
                        rivetOp,
                        position == null ? null : json("{'file':'%s','pos':%d}", file(change), offset(change)),
                        step);
            case CURSOR -> row(null, null, null, position);
            case TEXT_CURSOR -> row(null, null, null, change.mark());
            case TEXT_EVENTS -> row(pick(change, "I", "I", "U", "D"), change.mark());
            case CHANGELOG -> row(pick(change, 1, 1, 3, 2), position == null ? 0 : position);
            case DELTA ->
                row(
                        pick(change, "insert", "insert", "update_postimage", "delete"),
                        position == null ? 0 : position,
                        timestamp(change.millis()));
            case DEBEZIUM -> row(debeziumOp, deleted, change.millis(), delivery, sequence(change));
            case DEBEZIUM_MYSQL ->
                position != null
                        ? row(debeziumOp, deleted, change.millis(), delivery, file(change), offset(change), step)
                        : change.streamed()
                                ? row(debeziumOp, deleted, change.millis(), delivery, null, null, null)
                                : row(debeziumOp, deleted, change.millis(), delivery, "bin.999990", 90, 0);
            case ENVELOPES -> {
                String image =
                        json("{'tenant':%s,'id':%d,'v':%s}", change.tenant(), change.id(), string(change.value()));
                yield row(
                        debeziumOp,
                        delivery,
                        change.deletes() ? image : null,
                        change.deletes() ? null : image,
                        json("{'sequence':%s,'ts_ms':%d}", string(sequence(change)), change.millis()));
            }
        };
    }

    private static String sequence(Change change) {
        if (change.position() == null) {
            return change.streamed() ? null : json("[null,'5']");
        }
        return json("['%d','%d']", change.transaction() * 10 - 1, change.position());
    }

    private static String file(Change change) {
        return "bin." + (999_990 + change.transaction() / 100);
    }

    private static long offset(Change change) {
        return 5 + change.transaction() % 100;
    }

    @SafeVarargs
    private static <T> T pick(Change change, T... byOp) {
        return byOp[List.of(Change.Op.values()).indexOf(change.op())];
    }

    private static String timestamp(long millis) {
        return Instant.ofEpochMilli(millis).toString().replace('T', ' ').replace("Z", "");
    }

    private static String string(String text) {
        return text == null ? "null" : '"' + text.replace("\"", "\\\"") + '"';
    }

    private static String json(String shape, Object... values) {
        return String.format(Locale.ROOT, shape.replace('\'', '"'), values);
    }
}
