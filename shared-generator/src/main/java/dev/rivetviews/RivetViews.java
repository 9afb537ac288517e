package dev.rivetviews;

import dev.rivetviews.definition.Column;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.script.Ddl;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.script.ViewChange;
import dev.rivetviews.internal.warehouse.Backends;
import java.util.List;

/** Generates a dedup view's SQL. Every method is a pure function of its arguments, and thread-safe. */
public final class RivetViews {
    /** The view's first column: a boolean, never NULL, that is true for a deleted key. */
    public static final String DELETE_FLAG_COLUMN = Names.DELETE_FLAG;

    private RivetViews() {}

    /**
     * Returns the statements that create or replace the view, to be run in order. A later release may correct them.
     *
     * @throws IllegalArgumentException if the warehouse cannot take the definition
     */
    public static List<String> statements(ViewDefinition definition, Warehouse warehouse) {
        return Script.of(new ViewChange.Create(definition), warehouse, Location.NONE)
                .requireDeployable()
                .printed();
    }

    /**
     * Returns the SHA-256 of the view's DDL, as 64 hex digits. It moves when a release changes that DDL.
     *
     * @throws IllegalArgumentException if the warehouse cannot take the definition
     */
    public static String fingerprint(ViewDefinition definition, Warehouse warehouse) {
        return Ddl.of(new ViewChange.Create(definition), warehouse).fingerprint();
    }

    /** Returns {@code __op}, {@code __pos} and {@code __seq}, each with the warehouse's own SQL type. */
    public static List<Column> metaColumns(Warehouse warehouse) {
        Dialect dialect = Backends.of(warehouse).dialect();
        return LogKind.RIVET_META_COLUMNS.stream()
                .map(column -> Column.of(column.name().text(), dialect.typeName(column.type())))
                .toList();
    }
}
