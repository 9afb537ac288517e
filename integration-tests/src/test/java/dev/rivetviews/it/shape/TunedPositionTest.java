package dev.rivetviews.it.shape;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.internal.ordering.Format;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SqlFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The tuned shapes check and compare fields by short cuts. These hold each short cut against the format itself. */
class TunedPositionTest {
    private record Sample(Engine engine, Format format, String json, List<String> values) {}

    private static final List<String> HEX_PAIRS = List.of(
            "0/0",
            "a/F",
            "00000000/00000001",
            "FFFFFFFF/FFFFFFFF",
            "123456789/1",
            "1/123456789",
            "000000001/1",
            "1/000000001",
            "/1",
            "1/",
            "/",
            "1",
            "",
            "1//1",
            "1/1/1",
            "1_0/1",
            "1/1_0",
            " 1/1",
            "1/1 ",
            "1 /1",
            "+1/1",
            "-1/1",
            "0x1/1",
            "G/1",
            "1/é",
            "1.0/1",
            "%/_");
    private static final List<String> DECIMALS = List.of(
            "0",
            "007",
            "9".repeat(20),
            "1" + "0".repeat(20),
            "0".repeat(21),
            "9".repeat(45),
            "",
            ".",
            "1.",
            ".1",
            "1.0",
            "9".repeat(20) + ".5",
            "1e2",
            "-1",
            "-",
            "+1",
            " 1",
            "1 ",
            "1_0",
            "0x1",
            "NaN",
            "٣");
    private static final List<String> HEX = List.of(
            "",
            "a",
            "0".repeat(19),
            "aF".repeat(10),
            "0".repeat(21),
            "0".repeat(19) + "g",
            "." + "0".repeat(19),
            "0".repeat(20) + " ");
    private static final List<Sample> SAMPLES = List.of(
            new Sample(Engine.POSTGRES, Format.HEX_PAIR, "{'lsn':'?'}", HEX_PAIRS),
            new Sample(Engine.POSTGRES, Format.HEX_PAIR, "{'lsn': '?'}", HEX_PAIRS),
            new Sample(Engine.ORACLE, Format.DECIMAL, "{'commit_scn':'?'}", DECIMALS),
            new Sample(Engine.MYSQL, Format.TRAILING_DECIMAL, "{'file':'?','pos':4}", DECIMALS),
            new Sample(Engine.MONGODB, Format.DECIMAL, "{'_data':'82','ct':'?'}", DECIMALS),
            new Sample(Engine.MONGODB, Format.HEX_TOKEN, "{'_data':'?'}", HEX),
            new Sample(Engine.SQLSERVER, Format.HEX_80_BITS, "{'lsn':'?'}", HEX));

    @ParameterizedTest
    @EnumSource
    void aFieldIsReadableExactlyIfItFitsItsFormat(Shape shape) {
        try (Scratch scratch = shape.open()) {
            for (Sample sample : SAMPLES) {
                String table = "t" + SAMPLES.indexOf(sample);
                deploy(shape, scratch, table, sample.engine());
                List<List<Object>> rows = new ArrayList<>();
                for (String value : sample.values()) {
                    rows.add(row("insert", json(sample.json()).replace("?", value), 0, rows.size(), value));
                }
                scratch.insertAll(table + "__changes", rows);

                for (int id = 0; id < rows.size(); id++) {
                    String value = sample.values().get(id);
                    String read = "SELECT v FROM " + table + "_current WHERE id = " + id;
                    if (value.matches(sample.format().regex())) {
                        assertThat(scratch.rows(read)).containsExactly(row(value));
                    } else {
                        assertThatThrownBy(() -> scratch.rows(read), "%s", rows.get(id))
                                .cause()
                                .hasMessageContaining("rivet-views: unreadable position "
                                        + rows.get(id).get(1));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void jsonThatOnlyLooksPlainIsParsed(Shape shape) {
        assertAscending(
                shape,
                Engine.POSTGRES,
                Stream.of(
                                "{'lsn':'0/1'}",
                                "{'lsn':'0\\/2'}",
                                "{'lsn':'0/3','a':'F/F'}",
                                "{'a':{'lsn':'F/F'},'lsn':'0/4'}",
                                "{'lsn':'0/\\u0035'}",
                                "{'lsn':'0/6'} ",
                                "{'lsn':'0/7'}")
                        .map(position -> row(json(position), 0))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void numbersAreReadFromTheirOwnTopLevelKeys(Shape shape) {
        assertAscending(
                shape,
                Engine.MYSQL,
                Stream.of(
                                "{'file':'b.1','pos':1}",
                                "{'pos':2,'file':'b.1'}",
                                "{'a':{'file':'b.9','pos':99},'file':'b.1','pos':3}",
                                "{'a\\'pos':99,'file':'b.1','pos':4}",
                                "{'xpos':99,'a':'pos','b':['file','pos'],'file':'b.1','pos':5}",
                                "{'file':'b.1','pos':'6'}",
                                "{'file' : 'b.1', 'pos' : 7 }",
                                "{'file':'b.1\\u0030','pos':0}",
                                "{'file':11,'pos':0}",
                                "{'file':'9,}:12','pos':0}")
                        .map(position -> row(json(position), 0))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRES_WINDOW", "DUCKDB"})
    void aPositionThatStartsWellStillFails(Shape shape) {
        try (Scratch scratch = shape.open()) {
            deploy(shape, scratch, "t", Engine.MYSQL);
            for (String ending : List.of("4,", "4,'gtid_executed':'", "4.5}", "4e-1}", "-4}", "9".repeat(21) + "}")) {
                scratch.execute("DELETE FROM t__changes");
                scratch.insert("t__changes", row("insert", json("{'file':'b.1','pos':" + ending), 0, 1, "a"));

                assertThatThrownBy(() -> scratch.read("t_current"), ending).isInstanceOf(SqlFailure.class);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anAbsentNumberIsBelowZero(Shape shape) {
        assertAscending(
                shape,
                Engine.MONGODB,
                Stream.of(
                                "{'_data':'FF'}",
                                "{'_data':'EE','ord':0}",
                                "{'_data':'DD','ct':0}",
                                "{'_data':'CC','ct':0,'ord':0}")
                        .map(position -> row(json(position), 0))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void theEndsOfEveryRangeKeepTheirOrder(Shape shape) {
        List<List<Object>> changes = new ArrayList<>();
        for (String lsn : Arrays.asList(
                null, "0/0", "0/FFFFFFFF", "1/0", "80000000/0", "FFFFFFFF/FFFFFFFE", "FFFFFFFF/FFFFFFFF")) {
            for (Long sequence : Arrays.asList(null, Long.MIN_VALUE, -1L, 0L, Long.MAX_VALUE)) {
                changes.add(row(lsn == null ? null : json("{'lsn':'" + lsn + "'}"), sequence));
            }
        }
        assertAscending(shape, Engine.POSTGRES, changes, "positionless-changes");
    }

    @ParameterizedTest
    @EnumSource
    void tokensThatDifferOnlyAtTheirEndKeepTheirOrder(Shape shape) {
        String start = "{'_data':'" + "82".repeat(400);
        assertAscending(
                shape,
                Engine.MONGODB,
                List.of(
                        row(json(start + "'}"), 9),
                        row(json(start + "0A'}"), 5),
                        row(json(start + "0B'}"), 0),
                        row(json(start + "0B'}"), 1)));
    }

    @ParameterizedTest
    @EnumSource
    void aReadersFilterDoesNotHideAnUnreadablePosition(Shape shape) {
        try (Scratch scratch = shape.open()) {
            deploy(shape, scratch, "t", Engine.POSTGRES);
            scratch.insert(
                    "t__changes",
                    row("insert", json("{'lsn':'0/1'}"), 0, 1, "a"),
                    row("delete", json("{'scn':'7'}"), 0, 1, null));

            for (String filter : List.of("NOT __is_deleted", "v = 'a'", "v IS NOT NULL")) {
                assertThatThrownBy(() -> scratch.rows("SELECT count(*) FROM t_current WHERE " + filter), filter)
                        .isInstanceOf(SqlFailure.class)
                        .cause()
                        .hasMessageContaining("rivet-views: unreadable position");
            }
        }
    }

    /** Each change, a position and a sequence number, must beat the one before it, whichever arrives first. */
    private static void assertAscending(Shape shape, Engine engine, List<List<Object>> changes, String... accepted) {
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 1; i < changes.size(); i++) {
            List<Object> older = changes.get(i - 1);
            List<Object> newer = changes.get(i);
            rows.add(row("update", older.get(0), older.get(1), i, "lost to " + newer));
            rows.add(row("update", newer.get(0), newer.get(1), i, "won"));
            rows.add(row("update", newer.get(0), newer.get(1), -i, "won"));
            rows.add(row("update", older.get(0), older.get(1), -i, "lost to " + newer));
        }
        try (Scratch scratch = shape.open()) {
            deploy(shape, scratch, "t", engine, accepted);
            scratch.insertAll("t__changes", rows);

            assertThat(scratch.rows("SELECT v FROM t_current"))
                    .hasSize(rows.size() / 2)
                    .containsOnly(row("won"));
        }
    }

    private static void deploy(Shape shape, Scratch scratch, String table, Engine engine, String... accepted) {
        scratch.createLog(table + "__changes", Scratch.CDC_COLUMNS);
        shape.deploy(
                scratch,
                ViewDefinition.builder()
                        .tableName(table)
                        .primaryKey("id")
                        .engine(engine)
                        .accept(accepted));
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
