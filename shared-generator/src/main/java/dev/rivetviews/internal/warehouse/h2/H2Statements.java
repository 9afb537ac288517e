package dev.rivetviews.internal.warehouse.h2;

import dev.rivetviews.internal.ddl.PlainStatements;
import dev.rivetviews.internal.definition.QualifiedName;
import java.util.List;

final class H2Statements extends PlainStatements {
    H2Statements() {
        super(new H2Dialect(), "SIGNAL('45000', %s)");
    }

    /** H2 can be set to cascade by default. */
    @Override
    public List<String> drop(QualifiedName view) {
        return super.drop(view).stream().map(drop -> drop + " RESTRICT").toList();
    }

    @Override
    protected String viewOptions(String commentLiteral) {
        return "\nCOMMENT " + commentLiteral;
    }
}
