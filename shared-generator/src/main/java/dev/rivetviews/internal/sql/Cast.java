package dev.rivetviews.internal.sql;

import dev.rivetviews.internal.definition.ColumnType;
import java.util.List;

/**
 * The warehouse's own conversion to a portable type. Warehouses round and guess in different ways, so the text of a
 * log's value is checked before it is cast.
 *
 * @param orNull whether a value that the type cannot hold gives NULL instead of failing the read
 */
public record Cast(Sql value, ColumnType type, boolean orNull) implements Sql {
    @Override
    public List<Sql> parts() {
        return List.of(value);
    }

    @Override
    public Sql withParts(List<Sql> others) {
        return new Cast(others.get(0), type, orNull);
    }
}
