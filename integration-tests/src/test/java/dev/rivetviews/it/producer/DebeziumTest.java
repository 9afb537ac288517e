package dev.rivetviews.it.producer;

import static dev.rivetviews.it.engine.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.rivetviews.it.engine.Host;
import dev.rivetviews.it.engine.TestEngine;
import dev.rivetviews.it.producer.source.PostgresSource;
import dev.rivetviews.it.producer.source.Recording;
import dev.rivetviews.it.producer.source.Workload;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Views over what the real Debezium wrote must equal the source table, on every warehouse. */
class DebeziumTest {
    private static final String FLAT = "debezium/flyway/V1__flat.rivet.yaml";
    private static final String ENVELOPES = "debezium/flyway/V2__envelopes.rivet.yaml";
    private static final String HISTORY = "debezium/flyway/V3__history.rivet.yaml";
    private static final List<String> TYPED =
            List.of("id", "note", "body", "price", "active", "due", "seen", "paid", "attrs");

    static Stream<Arguments> sourcesAndWarehouses() {
        return Stream.of(Captured.values())
                .flatMap(source -> Sink.warehouses().stream().map(engine -> Arguments.of(source, engine)));
    }

    static Stream<Arguments> ownTypes() {
        return Sink.warehouses().stream()
                .flatMap(engine -> Storage.of(engine).stream()
                        .filter(storage -> storage != Storage.TEXT)
                        .map(storage -> Arguments.of(storage, engine)));
    }

    @ParameterizedTest(name = "from {0} on {1}")
    @MethodSource("sourcesAndWarehouses")
    void aFlatLogGivesTheTableUntilATruncateAndThenNeedsANewStart(Captured source, TestEngine engine) throws Exception {
        Recording early = source.complete().before(Workload.TRUNCATE);
        Recording late = source.complete().from(Workload.TRUNCATE);
        try (Sink sink = new Sink(engine.open())) {
            FlatLog log = FlatLog.create(sink, early);
            log.append(early);
            String view = sink.deploy(FLAT, Map.of("engine", source.engine()));
            sink.assertShows(view, FlatLog.DATA, early);
            sink.assertShowsEachMoment(
                    sink.deploy(
                            FLAT,
                            Map.of(
                                    "engine",
                                    source.engine(),
                                    "history",
                                    true,
                                    "timeColumn",
                                    "__source_ts_ms as epoch-millis")),
                    FlatLog.DATA,
                    early);

            log.append(late);
            assertThat(sink.liveRows(view, FlatLog.DATA))
                    .as("flattening drops the truncate")
                    .hasSizeGreaterThan(late.table().size());
            sink.assertShows(
                    sink.deploy(
                            FLAT,
                            Map.of(
                                    "engine",
                                    source.engine(),
                                    "sinceColumn",
                                    "load_ms",
                                    "sinceValue",
                                    late.loads().get(0).millis())),
                    FlatLog.DATA,
                    late);
        }
    }

    @ParameterizedTest(name = "from {0} on {1}")
    @MethodSource("sourcesAndWarehouses")
    void envelopesAsTextGiveTheTableAndItsHistory(Captured source, TestEngine engine) throws Exception {
        try (Sink sink = new Sink(engine.open())) {
            assertEnvelopesGiveTheTable(sink, source, Storage.TEXT);
            sink.assertShowsEachMoment(
                    sink.deploy(HISTORY, Map.of("engine", source.engine())), FlatLog.DATA, source.complete());
        }
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("ownTypes")
    void envelopesInAWarehousesOwnTypeGiveTheTable(Storage storage, TestEngine engine) throws Exception {
        try (Sink sink = new Sink(engine.open())) {
            assertEnvelopesGiveTheTable(sink, Captured.POSTGRES, storage);
        }
    }

    /** A truncate hides all before it, so the views are read on both sides of it. */
    private static void assertEnvelopesGiveTheTable(Sink sink, Captured source, Storage storage) throws Exception {
        EnvelopeLog log = EnvelopeLog.create(sink, storage);
        List<String> views = List.of(
                sink.deploy(ENVELOPES, Map.of("engine", source.engine())),
                sink.deploy(
                        ENVELOPES,
                        Map.of(
                                "engine",
                                source.engine(),
                                "envelopeColumn",
                                "record_content",
                                "viewName",
                                "from_one_column")));
        for (Recording part : List.of(
                source.complete().before(Workload.TRUNCATE), source.complete().from(Workload.TRUNCATE))) {
            log.append(part);
            for (String view : views) {
                sink.assertShows(view, TYPED, part);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Host.class)
    void bothHostsDeployOverTheRealLogs(Host host) throws Exception {
        Recording early = Captured.POSTGRES.complete().before(Workload.TRUNCATE);
        try (Sink sink = new Sink(TestEngine.POSTGRES.open())) {
            FlatLog.create(sink, early).append(early);
            EnvelopeLog.create(sink, Storage.JSONB).append(early);
            for (int step = 0; step < 3; step++) {
                host.applyNext("producers/debezium", sink.scratch());
            }

            sink.assertShows("flat_current", FlatLog.DATA, early);
            sink.assertShows("orders_current", FlatLog.DATA, early);
            sink.assertShowsEachMoment("orders_history", FlatLog.DATA, early);
        }
    }

    /** No two changes of a key have one note, so a note that is there twice was counted twice. */
    @ParameterizedTest
    @EnumSource(Captured.class)
    void eachChangeIsOneVersionHoweverOftenItWasDelivered(Captured source) throws Exception {
        try (Sink sink = new Sink(TestEngine.DUCKDB.open())) {
            EnvelopeLog.create(sink, Storage.TEXT).append(source.complete());
            String history = sink.deploy(HISTORY, Map.of("engine", source.engine()));

            assertThat(sink.scratch().rows("SELECT id, note FROM " + history + " WHERE NOT __is_deleted"))
                    .containsExactlyInAnyOrderElementsOf(source.complete().events().stream()
                            .map(event -> event.get("after"))
                            .filter(JsonNode::isObject)
                            .map(after -> row(Sink.cell(after.get("id")), Sink.cell(after.get("note"))))
                            .distinct()
                            .toList());
        }
    }

    @Test
    void aToastValueThatMovedToANewKeyFailsThatKeyUnlessItIsAccepted() throws Exception {
        try (Sink sink = new Sink(TestEngine.DUCKDB.open())) {
            EnvelopeLog.create(sink, Storage.TEXT).append(Captured.POSTGRES.recording());
            String moved =
                    "SELECT body FROM " + sink.deploy(ENVELOPES, Map.of()) + " WHERE id = " + PostgresSource.MOVED_BODY;
            assertThatThrownBy(() -> sink.scratch().rows(moved))
                    .hasMessageContaining("unfilled-placeholder: the key (" + PostgresSource.MOVED_BODY + ")");

            sink.deploy(ENVELOPES, Map.of("accept", List.of("unfilled-placeholder")));
            assertThat(sink.scratch().rows(moved)).containsExactly(row("__debezium_unavailable_value"));
        }
    }
}
