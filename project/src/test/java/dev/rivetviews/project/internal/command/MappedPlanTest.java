package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.sql.SQLException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a plan judges changes of mapped columns, and of keys whose effect depends on others. */
class MappedPlanTest extends InSandbox {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        v                                     | {name: v, from: [v, w]}               | safe column v from (v) → (v, w)
        {name: v, type: int}                  | {name: v, type: int, from: [v, w]}    | safe column v from (v) → (v, w); breaking column v cast none → int
        {name: v, type: int, from: v}         | {name: v, type: int, from: [v, w]}    | safe column v from (v) → (v, w)
        {name: v, type: int, default: 1}      | {name: v, type: int, default: 1, from: [v, w]} | breaking column v from (v) → (v, w)
        {name: v, type: string, from: w}      | {name: v, type: '${t}', from: w}      | breaking column v cast string → ${t}
        {name: v, type: '${t}', from: w}      | {name: v, type: '${u}', from: w}      | breaking column v cast ${t} → ${u}
        v                                     | {name: v, from: [w, v]}               | breaking column v from (v) → (w, v)
        {name: v, type: int, from: m->a}      | {name: v, type: int, from: m->A}      | breaking column v from (m->a) → (m->A)
        {name: v, type: int, from: w}         | {name: v, type: float, from: w}       | breaking column v cast int → float
        {name: v, type: int, default: 1}      | {name: v, type: int, default: 2}      | breaking column v default '1' → '2'
        v                                     | {name: v, sql: lower(v)}              | breaking column v sql none → lower(v)
        {name: v, type: '${t}', sql: left(v)} | {name: v, type: '${t}', sql: trim(v)} | breaking column v sql left(v) → trim(v)
        {name: v, type: int, default: 1}      | {name: v, type: int, default: 01}     | ``
        """)
    void aColumn(String before, String after, String difference) {
        assertThat(differences("engine: mysql", "columns: [id, " + before + "]", "columns: [id, " + after + "]"))
                .isEqualTo(difference);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        engine: mysql                                | columns: [id]     | columns: [{name: id, from: [id, k]}] | breaking column id from (id) → (id, k)
        engine: mysql, deleteFlag: last              | columns: [id]     | columns: [id, v]                     | breaking columns added (v) before the delete flag
        engine: mysql, columns: [id]                 | revision: 0       | timeColumn: t, excludeColumns: v     | ``
        engine: mysql, columns: [id]                 | revision: 0       | timeColumn: t, excludeColumns: v, revision: 1 | safe revision 0 → 1
        engine: mysql, history: true                 | revision: 0       | tieBreakers: t                       | safe tie-breakers none → (t)
        mode: events, orderBy: n, history: true      | revision: 0       | tieBreakers: t                       | breaking tie-breakers none → (t)
        mode: events, orderBy: n, deletedAtColumn: d | revision: 0       | tieBreakers: t                       | breaking tie-breakers none → (t)
        mode: events, orderBy: n                     | revision: 0       | tombstones: hidden, revision: 1      | safe revision 0 → 1
        mode: events, orderBy: n, liveOps: I         | opColumn: m->op   | opColumn: m->OP                      | breaking op column (m->op) → (m->OP)
        """)
    void aKey(String shared, String before, String after, String difference) {
        assertThat(differences(shared, before, after)).isEqualTo(difference);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            userId | revision: 0         | userid | revision: 0         | breaking column userid from (userId) → (userid)
            v      | revision: 0         | v      | tieBreakers: v      | safe tie-breakers none → (v); breaking column v from the envelope → the log's column
            v      | carryForward: v     | v      | carryForward: V     | breaking carry forward (v) → (V)
            v      | opColumn: op        | v      | opColumn: OP        | breaking op column (op) → (OP)
            v      | history: true, timeColumn: ts_ms | v | history: true, timeColumn: TS_MS | breaking time column (ts_ms) → (TS_MS)
            """)
    void anEnvelopeIsComparedByWhatIsReadFromIt(
            String column, String key, String nextColumn, String nextKey, String difference) {
        String keys = "columns: [{name: id, type: int}, {name: %s, type: string}], %s";

        assertThat(differences(
                        "producer: debezium, engine: mysql, envelopeColumn: e",
                        keys.formatted(column, key),
                        keys.formatted(nextColumn, nextKey)))
                .isEqualTo(difference);
    }

    @Test
    void aTimeThatOnlyTheCreatedLogHoldsIsNamedAsThat() {
        assertThat(differences(
                        "engine: mysql, createChangesTable: true, columns: [{name: id, type: int}]",
                        "revision: 0",
                        "timeColumn: t"))
                .isEqualTo("safe createChangesTable gives the log other columns");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int    | sql: NULL  | the sql of card has no value
            '${t}' | sql: NULL  | the sql of card has no value
            '${t}' | slq: "'*'" | unknown key 'slq'
            int    | from: null | from is an empty list
            """)
    void aMaskThatCannotBeReadIsRefused(String type, String mask, String message) {
        box.views("{tableName: t, primaryKey: id, engine: mysql, columns: [{name: id, type: " + type
                + "}, {name: card, " + mask + "}]}");

        assertThat(box.run("generate").exits(2).err()).contains(message);
    }

    @Test
    void aTimeThatNoMigrationHoldsIsStillKnown() throws SQLException {
        assertThat(differences("engine: mysql", "timeColumn: a", "timeColumn: b"))
                .isEmpty();
        assertThat(box.desired().get(0).timeColumn()).hasValue("b");
    }

    private String differences(String shared, String before, String after) {
        String view = "{tableName: t, primaryKey: [id], " + shared + ", ";
        box.views(view + before + "}").generate().views(view + after + "}");
        return box.run("plan", "--output", "json").exits(0).json().getAsJsonArray("changes").asList().stream()
                .flatMap(change -> change.getAsJsonObject().getAsJsonArray("differences").asList().stream())
                .map(JsonElement::getAsJsonObject)
                .map(found -> (found.get("breaking").getAsBoolean() ? "breaking " : "safe ")
                        + found.get("summary").getAsString())
                .collect(Collectors.joining("; "));
    }
}
