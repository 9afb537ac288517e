package dev.rivetviews.internal.sql;

import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.items;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.internal.definition.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A query.
 *
 * @param keyword SELECT, with any DISTINCT
 * @param clauses all that follows the conditions, each on a line of its own
 */
public record Select(Sql keyword, List<Sql> selected, Optional<Sql> from, List<Sql> conditions, List<Sql> clauses)
        implements Sql {
    public static Select of(Sql... selected) {
        return of(List.of(selected));
    }

    public static Select of(List<? extends Sql> selected) {
        return new Select(raw("SELECT"), List.copyOf(selected), Optional.empty(), List.of(), List.of());
    }

    public Select distinct() {
        return withKeyword(raw("SELECT DISTINCT"));
    }

    public Select withKeyword(Sql other) {
        return new Select(other, selected, from, conditions, clauses);
    }

    public Select from(Sql relation) {
        return new Select(keyword, selected, Optional.of(relation), conditions, clauses);
    }

    /** Adds a clause to the relation. */
    public Select join(Sql clause) {
        return from(sql("{0}\n{1}", from.orElseThrow(), clause));
    }

    public Select where(Sql condition) {
        return new Select(keyword, selected, from, Lists.concat(conditions, List.of(condition)), clauses);
    }

    public Select groupBy(List<? extends Sql> terms) {
        return terms.isEmpty() ? this : then(sql("GROUP BY{0}", items(terms)));
    }

    public Select orderBy(List<? extends Sql> terms) {
        return then(sql("ORDER BY{0}", items(terms)));
    }

    public Select limit(int rows) {
        return then(raw("LIMIT " + rows));
    }

    public Select then(Sql clause) {
        return new Select(keyword, selected, from, conditions, Lists.concat(clauses, List.of(clause)));
    }

    /** The same query with each of its expressions replaced, but not its relation. */
    public Select map(UnaryOperator<Sql> mapping) {
        return new Select(
                mapping.apply(keyword),
                Lists.map(selected, mapping),
                from,
                Lists.map(conditions, mapping),
                Lists.map(clauses, mapping));
    }

    /** Its clauses in the order of their lines. */
    public List<Sql> lines() {
        Sql filter = and(conditions);
        return Lists.concat(
                List.of(sql("{0}{1}", keyword, items(selected))),
                from.map(relation -> List.of(sql("FROM {0}", relation))).orElse(List.of()),
                filter.equals(TRUE) ? List.of() : List.of(sql("WHERE {0}", filter)),
                clauses);
    }
}
