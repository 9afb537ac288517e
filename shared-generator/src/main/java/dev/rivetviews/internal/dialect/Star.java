package dev.rivetviews.internal.dialect;

import static dev.rivetviews.internal.sql.Call.Builtin.ALL_EXCEPT;
import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.unqualified;

import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.sql.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Select items for the columns of a relation.
 *
 * @param join what must follow that relation for the items to work
 */
public record Star(List<Sql> selected, Optional<Sql> join) {
    public static Star of(Sql item) {
        return new Star(List.of(item), Optional.empty());
    }

    public static Sql allExcept(String alias, List<Sql> columns) {
        return columns.isEmpty() ? raw(alias + ".*") : ALL_EXCEPT.of(raw(alias), arguments(columns));
    }

    /** Select items that give these values these names. */
    public static List<Sql> named(Map<Name, Sql> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getValue().as(unqualified(entry.getKey())))
                .toList();
    }
}
