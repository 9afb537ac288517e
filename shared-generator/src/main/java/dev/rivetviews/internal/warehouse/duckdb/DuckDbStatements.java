package dev.rivetviews.internal.warehouse.duckdb;

import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.ddl.PlainStatements;
import dev.rivetviews.internal.definition.QualifiedName;
import java.util.ArrayList;
import java.util.List;

/** A table that a trigger writes cannot be replaced, so a stored result is dropped before it is made again. */
final class DuckDbStatements extends PlainStatements {
    DuckDbStatements() {
        super(new DuckDbDialect(), "error(%s)");
    }

    @Override
    public List<String> create(PlacedView view, List<Assertion> assertions) {
        List<String> statements = new ArrayList<>(super.create(view, assertions));
        if (view.plan().stored()) {
            statements.addAll(assertions.size(), dropStored(view.name()));
        }
        return statements;
    }

    @Override
    protected List<String> dropStored(QualifiedName view) {
        return DuckDbStorage.drop(view);
    }
}
