package dev.rivetviews.project.internal.prune;

import static dev.rivetviews.internal.sql.Call.Builtin.MATCHABLE;
import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.extract;
import static dev.rivetviews.internal.sql.Sqls.isBlank;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.oneIf;
import static dev.rivetviews.internal.sql.Sqls.operator;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.query.LogValues;
import dev.rivetviews.internal.query.UnchangedValue;
import dev.rivetviews.internal.sql.Sql;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the placeholder for an unchanged value in any column or field of a row, listed or not, and in any type's spelling. */
record PlaceholderSearch(Evidence evidence, LogValues values) {
    private static final String DEBEZIUMS = "__debezium_unavailable_value";

    /** True in the rows that meet a condition and have one. The plain placeholder of a {@code carried} source does not count. */
    Sql finds(Sql rows, List<Source> carried) {
        String unchanged = values.plan().unchangedValue();
        Sql found;
        if (values.plan().kind().envelope().isEmpty()) {
            List<Sql> texts = Lists.map(
                    evidence.placeholderHosts(),
                    source -> carried.stream().anyMatch(source::isAt)
                            ? sql("NULLIF({0}, {1})", evidence.text(values, source), literal(unchanged))
                            : evidence.text(values, source));
            if (texts.isEmpty()) {
                return FALSE;
            }
            found = isIn(joined(texts));
        } else {
            Sql image = MATCHABLE.of(values.document(evidence.placeholderHosts().get(0)));
            Sql quoted = literal('"' + unchanged + '"');
            Sql rest = sql("REPLACE({0}, {1}, '')", image, quoted);
            found = carried.stream()
                    .map(source -> oneIf(values.of(source).eq(literal(unchanged))))
                    .reduce((one, other) -> sql("{0}\n+ {1}", one, other))
                    .map(count -> or(
                            isIn(rest),
                            operator("LENGTH({0}) - LENGTH({1}) > LENGTH({2}) * ({3})", image, rest, quoted, count)))
                    .orElse(isIn(image));
        }
        // The CASE spares all other rows the search.
        return when(rows, found).otherwise(FALSE);
    }

    private Sql isIn(Sql text) {
        String regex = Stream.of(DEBEZIUMS, values.plan().unchangedValue())
                .distinct()
                .map(UnchangedValue::anywhere)
                .collect(Collectors.joining("|"));
        return not(isBlank(extract(text, regex)));
    }

    /** Joins halves, since a warehouse limits how deep an expression nests. */
    private static Sql joined(List<Sql> texts) {
        int half = texts.size() / 2;
        return half == 0
                ? coalesce(texts.get(0), literal(""))
                : sql("({0}\n|| {1})", joined(texts.subList(0, half)), joined(texts.subList(half, texts.size())));
    }
}
