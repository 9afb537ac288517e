package dev.rivetviews.internal.ordering;

import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The signs of trouble in a log that is declared as rivet's. */
final class RivetDiagnostics implements Diagnostics {
    private static final String DEBEZIUM = "If Debezium writes this log, set producer: debezium.";

    @Override
    public Optional<String> lacking(Name column, Predicate<String> has) {
        return Optional.of(DEBEZIUM)
                .filter(advice -> column.text().equals(Names.POSITION)
                        && Stream.of("__deleted", "__source_sequence", "__source_pos")
                                .anyMatch(has));
    }

    @Override
    public Optional<StrayOps> strayOps() {
        return Optional.of(new StrayOps(List.of("r", "c", "u", "d"), "Debezium's", DEBEZIUM));
    }

    @Override
    public String ties() {
        return "Add tieBreakers, such as _rivet_exported_at, or check that primaryKey is the whole key.";
    }
}
