package dev.rivetviews.it.shape;

import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.script.ViewChange;
import dev.rivetviews.it.engine.Scratch;
import dev.rivetviews.it.engine.TestEngine;

/** The queries that are tuned for one warehouse. */
enum Shape {
    POSTGRES_WINDOW(TestEngine.POSTGRES, Warehouse.POSTGRES),
    POSTGRES_INDEXED(TestEngine.POSTGRES, Warehouse.POSTGRES),
    DUCKDB(TestEngine.DUCKDB, Warehouse.DUCKDB);

    private final TestEngine engine;
    private final Warehouse warehouse;

    Shape(TestEngine engine, Warehouse warehouse) {
        this.engine = engine;
        this.warehouse = warehouse;
    }

    Scratch open() {
        return engine.open();
    }

    /** Without the assertions of printed SQL, since one view name serves unrelated definitions in turn. */
    void deploy(Scratch scratch, ViewDefinition.Builder view) {
        ViewDefinition definition = view.schemaName(scratch.schemaName())
                .index(this == POSTGRES_INDEXED)
                .build();
        scratch.execute(Script.of(new ViewChange.Create(definition), warehouse, Location.NONE)
                .statements());
    }
}
