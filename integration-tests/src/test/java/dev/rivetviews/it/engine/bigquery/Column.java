package dev.rivetviews.it.engine.bigquery;

import com.google.zetasql.Type;
import com.google.zetasql.ZetaSQLOptions.ProductMode;
import java.util.stream.Collectors;

/** The collation is only listed in the catalog, which spells a missing one as the text NULL. */
record Column(String name, Type type, String collation) {
    Column(String name, Type type) {
        this(name, type, "NULL");
    }

    String typeName() {
        return nameOf(type);
    }

    /** ZetaSQL's Java client fails where it has to quote the name of a struct's field. */
    private static String nameOf(Type type) {
        if (type.isStruct()) {
            return type.asStruct().getFieldList().stream()
                    .map(field -> (field.getName() + " " + nameOf(field.getType())).strip())
                    .collect(Collectors.joining(", ", "STRUCT<", ">"));
        }
        return type.isArray()
                ? "ARRAY<" + nameOf(type.asArray().getElementType()) + ">"
                : type.typeName(ProductMode.PRODUCT_EXTERNAL);
    }
}
