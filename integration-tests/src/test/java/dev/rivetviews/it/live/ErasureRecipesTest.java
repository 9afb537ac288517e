package dev.rivetviews.it.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.it.engine.Rows;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's SQL erases key 4, whose first change is then delivered again. Key 5 is another person's. */
class ErasureRecipesTest {
    private static final String FIELDS = ", columns: [{name: id, type: int}, {name: v, type: string}]";
    private static final String DEBEZIUM = "producer: debezium, engine: postgres";

    @AutoClose
    private final Scratch scratch = TestEngine.POSTGRES.open();

    static Stream<Arguments> producers() {
        String secret = "{\"id\": 4, \"v\": \"secret\"}";
        String other = "{\"id\": 5, \"v\": \"other\"}";
        return Stream.of(
                Arguments.of(
                        "erase",
                        "engine: postgres",
                        "id: int, v: text, __op: text, __pos: text, __seq: int",
                        "4|secret|insert|0/1|0; 4|secret|delete|0/2|0; 5|other|insert|0/3|0"),
                Arguments.of(
                        "erase-debezium",
                        DEBEZIUM,
                        "id: int, v: text, __op: text, __deleted: text, __source_sequence: text",
                        "4|secret|c|false|[1,1]; 4|secret|d|true|[2,2]; 5|other|c|false|[3,3]"),
                Arguments.of(
                        "erase-envelopes",
                        DEBEZIUM + ", envelope: true" + FIELDS,
                        "op: text, before: text, after: text, source: text",
                        "c|~|%1$s|%3$s; u|%1$s|%1$s|%4$s; d|%1$s|~|%5$s; c|~|%2$s|%3$s"
                                .formatted(secret, other, source(1), source(2), source(3))),
                Arguments.of(
                        "erase-envelope-column",
                        DEBEZIUM + ", envelopeColumn: event" + FIELDS,
                        "event: text",
                        String.join(
                                "; ",
                                event("c", null, secret, 1),
                                event("d", secret, null, 2),
                                event("c", null, other, 3))),
                Arguments.of(
                        "erase-delta",
                        "producer: delta",
                        "id: int, v: text, _change_type: text, _commit_version: int",
                        "4|secret|insert|1; 4|secret|update_preimage|2; 5|other|update_postimage|2"),
                Arguments.of(
                        "erase-changelog",
                        "mode: changelog, opColumn: op, rowIdColumn: seq",
                        "id: int, v: text, op: int, seq: int",
                        "4|secret|1|1; 4|secret|2|2; 5|other|1|3"),
                Arguments.of(
                        "erase-events",
                        "mode: events, orderBy: [seq], opColumn: op, liveOps: [I], deleteOps: [D]",
                        "id: int, v: text, op: text, seq: int",
                        "4|secret|I|1; 4|secret|D|2; 5|other|I|3"),
                Arguments.of(
                        "erase-incremental",
                        "mode: incremental, cursorColumn: seq, columns: [id, v]",
                        "id: int, v: text, seq: int",
                        "4|secret|1; 4|~|2; 5|other|3"));
    }

    @ParameterizedTest
    @MethodSource("producers")
    void aRedeliveryDoesNotBringThePersonBack(String recipe, String keys, String columns, String rows)
            throws IOException {
        scratch.createLog("t__changes", columns.split(", "));
        Prunes.load(scratch, rows.split("; "));
        Prunes.deploy(scratch, "primaryKey: [id], " + keys);

        scratch.execute(Files.readString(Path.of("src/test/resources/recipes", recipe + ".sql"))
                .replace("orders__", "t__"));

        assertThat(scratch.read("t__changes").toString()).doesNotContain("secret");
        Prunes.load(scratch, rows.substring(0, rows.indexOf(';')));
        assertThat(scratch.rows("SELECT id, v FROM t_current"))
                .containsExactlyInAnyOrder(Rows.row(4, null), Rows.row(5, "other"));
        assertThat(scratch.rows("SELECT __is_deleted FROM t_current WHERE id = 4"))
                .containsExactly(Rows.row(!keys.contains("incremental")));
    }

    private static String event(String op, String before, String after, int lsn) {
        return "{\"op\": \"%s\", \"before\": %s, \"after\": %s, \"source\": %s}"
                .formatted(op, before, after, source(lsn));
    }

    private static String source(int lsn) {
        return "{\"sequence\": \"[%1$s,%1$s]\"}".formatted(lsn);
    }
}
