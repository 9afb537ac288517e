package dev.rivetviews.it.shape;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.SqlFailure;
import dev.rivetviews.it.shape.PositionRule.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the tuned shapes against {@link PositionRule}. For a longer search, raise {@code -Dpositions}. */
class OddPositionTest {
    private static final int POSITIONS = Integer.getInteger("positions", 30);
    private static final List<List<Engine>> HISTORIES = Stream.concat(
                    Stream.of(Engine.values()).map(List::of),
                    Stream.of(List.of(Engine.SQLSERVER, Engine.POSTGRES, Engine.MYSQL)))
            .toList();

    @ParameterizedTest
    @EnumSource
    void aPositionIsReadAsAJsonParserReadsItOrNotAtAll(Shape shape) {
        OddPositions positions = new OddPositions(1);
        List<String> faults = new ArrayList<>();
        try (Scratch scratch = shape.open()) {
            for (List<Engine> engines : HISTORIES) {
                String table = "t" + HISTORIES.indexOf(engines);
                scratch.createLog(table + "__changes", Scratch.CDC_COLUMNS);
                shape.deploy(
                        scratch,
                        ViewDefinition.builder()
                                .tableName(table)
                                .primaryKey("id")
                                // The lowest position must beat a change without one.
                                .accept("positionless-changes")
                                .engine(engines.get(engines.size() - 1))
                                .previousEngines(engines.subList(0, engines.size() - 1)));
                Map<String, Reading> readable = new LinkedHashMap<>();
                List<String> unreadable = new ArrayList<>();
                for (int i = 0; i < POSITIONS; i++) {
                    Engine engine = engines.get(i % engines.size());
                    for (String text : List.of(positions.odd(engine), positions.damaged(engine))) {
                        PositionRule.read(engines, text)
                                .ifPresentOrElse(reading -> readable.put(text, reading), () -> unreadable.add(text));
                    }
                }
                assertThat(readable).isNotEmpty();
                assertThat(unreadable).isNotEmpty();

                faults.addAll(wrongWinners(scratch, table, readable));
                unreadable.stream()
                        .filter(text -> !fails(scratch, table, text))
                        .forEach(text -> faults.add(engines + " read " + text));
            }
        }
        assertThat(faults).isEmpty();
    }

    /** Each position must tie with its plain spelling, so that __seq decides, and beat the next lower one. */
    private static List<String> wrongWinners(Scratch scratch, String table, Map<String, Reading> readable) {
        List<String> ascending = readable.keySet().stream()
                .sorted(Comparator.comparing(text -> readable.get(text).order()))
                .toList();
        List<List<Object>> rows = new ArrayList<>();
        String lower = null;
        for (String text : ascending) {
            Reading reading = readable.get(text);
            addDuel(rows, text, 1, reading.plain(), 0);
            addDuel(rows, reading.plain(), 1, text, 0);
            if (lower == null || !readable.get(lower).order().equals(reading.order())) {
                addDuel(rows, text, 0, lower, 1);
            }
            lower = text;
        }
        scratch.insertAll(table + "__changes", rows);
        List<List<Object>> winners = scratch.rows("SELECT v FROM " + scratch.table(table + "_current"));
        assertThat(winners).hasSize(rows.size() / 2);
        return winners.stream()
                .map(winner -> (String) winner.get(0))
                .filter(outcome -> !outcome.equals("won"))
                .toList();
    }

    private static void addDuel(List<List<Object>> rows, String winner, int winnerSeq, String loser, int loserSeq) {
        int id = rows.size();
        rows.add(row("update", loser, loserSeq, id, loser + " beat " + winner));
        rows.add(row("update", winner, winnerSeq, id, "won"));
    }

    /** With the index, text that is not JSON already fails the insert. */
    private static boolean fails(Scratch scratch, String table, String position) {
        scratch.execute("DELETE FROM " + scratch.table(table + "__changes") + " WHERE TRUE");
        try {
            scratch.insert(table + "__changes", row("update", position, 0, 1, "a"));
            scratch.read(table + "_current");
            return false;
        } catch (SqlFailure e) {
            assertThat(e).cause().hasMessageFindingMatch("unreadable position|(?i:json)");
            return true;
        }
    }
}
