package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.LiveColumn.Trait;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.ResultColumns;
import dev.rivetviews.internal.catalog.TypeTraits;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** PostgreSQL's columns. A domain, an array, a range or a composite compares as the types that it is made of. */
final class PostgresColumns {
    private static final String SQL = PostgresTypes.PARTS + """
            SELECT a.attname,
              CASE t.typtype WHEN 'd' THEN format_type(t.typbasetype, t.typtypmod) ELSE format_type(a.atttypid, a.atttypmod) END,
              string_agg(format_type(p.typ, p.typmod), chr(10)),
              bool_or(NOT c.collisdeterministic) AS loose
            FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid JOIN part p ON p.attnum = a.attnum
              LEFT JOIN pg_collation c ON c.oid = p.coll
            WHERE a.attrelid = %1$s AND NOT a.attisdropped GROUP BY a.attnum, 1, 2 ORDER BY a.attnum""";

    private PostgresColumns() {}

    static List<LiveColumn> read(Queries queries, String oid) throws SQLException {
        return queries.rows(SQL.formatted(oid)).stream()
                .map(row -> of(row.text(0), row.text(1), row.text(2).lines().toList(), row.flag("loose")))
                .toList();
    }

    /** A view is replaced in place only if sizes, domains and collations stay too. The driver shows just the first. */
    static List<LiveColumn> describe(Queries queries, String query) throws SQLException {
        List<LiveColumn> sized = ResultColumns.of(
                queries,
                query,
                Set.of(Types.NUMERIC, Types.VARCHAR, Types.CHAR, Types.BIT, Types.ARRAY, Types.TIME, Types.TIMESTAMP));
        List<String> aliases =
                IntStream.range(0, sized.size()).mapToObj(i -> "c" + i).toList();
        String types = aliases.stream()
                .map(alias -> "(pg_typeof(%1$s)::text, pg_collation_for(%1$s::text))".formatted(alias))
                .collect(Collectors.joining(", "));
        List<Queries.Row> rows = queries.rows("SELECT t.* FROM (SELECT) AS one LEFT JOIN (" + query
                + "\nLIMIT 0) AS q (" + String.join(", ", aliases) + ") ON true, LATERAL (VALUES " + types + ") AS t");
        return IntStream.range(0, sized.size())
                .mapToObj(i -> {
                    String collation = rows.get(i).text(1);
                    return TypeTraits.USUAL.column(
                            sized.get(i).name(),
                            rows.get(i).text(0)
                                    + size(sized.get(i))
                                    + (collation.equals("\"default\"") ? "" : " COLLATE " + collation));
                })
                .toList();
    }

    static LiveColumn of(String name, String type, List<String> parts, boolean looseCollation) {
        LiveColumn column = PostgresTypes.TRAITS.column(name, type);
        for (String part : parts) {
            for (Trait trait : List.of(Trait.TEXTUAL, Trait.BYTEWISE_IN_INDEX, Trait.ZONED, Trait.LOCAL)) {
                column = column.with(
                        trait, column.is(trait) || PostgresTypes.TRAITS.of(part).contains(trait));
            }
        }
        return column.with(Trait.LOOSE_COLLATION, looseCollation)
                .with(
                        Trait.MANY_SPELLINGS,
                        parts.stream().anyMatch(part -> part.matches(PostgresTypes.MANY_SPELLINGS)));
    }

    /** The driver gives every type a precision, whether or not one was declared. For a time, the scale is the size. */
    private static String size(LiveColumn described) {
        String size = described.type().replaceFirst("^[^(]*", "");
        if (described.isA("_?TIME(STAMP)?(TZ)?")) {
            String digits = size.contains(",") ? size.replaceFirst(".*,", "(") : "(0)";
            return digits.equals("(6)") ? "" : digits;
        }
        return described.isA("_?(NUMERIC|VARCHAR|BPCHAR|BIT)") ? size : "";
    }
}
