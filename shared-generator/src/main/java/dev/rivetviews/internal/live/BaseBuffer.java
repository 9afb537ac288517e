package dev.rivetviews.internal.live;

import dev.rivetviews.internal.catalog.Catalog;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.script.LogRules;
import dev.rivetviews.internal.script.RivetTarget;
import java.sql.SQLException;
import java.util.Optional;

/** Finds rivet's base_buffer layout, in which the log holds only the changes since the last compaction. */
public final class BaseBuffer {

    private BaseBuffer() {}

    /**
     * Explains, if a log, present or not, looks like such a buffer. Where rivet does not compact, the table beside it
     * may well be the source, so that must also have the delete flag.
     */
    public static Optional<String> suspect(LiveDatabase database, StoredName log, LogKind kind) throws SQLException {
        Catalog catalog = database.catalog();
        Optional<String> name = LogRules.baseOf(log.name(), kind);
        Relation base = name.isEmpty()
                ? null
                : catalog.relation(log.sibling(name.get())).orElse(null);
        if (base == null || base.view()) {
            return Optional.empty();
        }
        // In any layout, an incremental export's first load is a plain table without a log.
        boolean telling = RivetTarget.of(database.warehouse()).compacts()
                && (kind.hasDeletes() || catalog.relation(log).isPresent());
        return telling
                        || catalog.columns(base).stream()
                                .anyMatch(column -> column.name().equalsIgnoreCase(Names.DELETE_FLAG))
                ? Optional.of(LogRules.onlyABuffer(base.name().toString(), log.toString()))
                : Optional.empty();
    }
}
