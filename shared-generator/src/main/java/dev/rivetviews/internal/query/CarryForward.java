package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.cast;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.shared;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.ColumnType;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.LoggedPosition;
import dev.rivetviews.internal.sql.Sql;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The stage that fills in unchanged values. Not every warehouse can skip NULLs in a window, so each candidate value is
 * prefixed with its zero-padded row number, and MAX then finds the latest.
 */
public final class CarryForward {
    private static final int DIGITS = 12;

    private CarryForward() {}

    /** Searches the whole order of each key. */
    public static void applyToAll(LogValues values, Ranking ranking) {
        if (!values.plan().carried().isEmpty()) {
            apply(
                    values,
                    ranking,
                    values.rows().add("step", ranking.earliestFirst().number("DENSE_RANK")));
        }
    }

    /** What a row offers to a later placeholder. A row from before a rename has that under the old name. */
    public static Sql candidate(LogValues values, Source source) {
        return coalesce(Lists.map(
                values.plan().namesOf(source), name -> name.equals(source) ? values.of(name) : values.text(name)));
    }

    /** @param place counts a key's rows from the earliest, and is equal for rows that tie */
    static void apply(LogValues values, Ranking ranking, Sql place) {
        Sql unchanged = literal(values.plan().unchangedValue());
        Sql prefix = LoggedPosition.pad(cast(place, ColumnType.Kind.STRING), DIGITS);
        Map<Source, Sql> filled = new LinkedHashMap<>();
        for (Source source : values.plan().carried()) {
            Sql own = shared(values.of(source));
            Sql offered = shared(candidate(values, source));
            // The search stops at a delete.
            Sql.Case marked = when(
                            values.tests().map(OperationTests::isDeleted).orElse(FALSE),
                            concat(prefix, literal("="), unchanged))
                    .when(offered.isNull(), prefix)
                    .when(offered.op("<>", unchanged), concat(prefix, literal("="), offered));
            Sql earlier =
                    values.rows().add("earlier", ranking.along(place).before().of("MAX", marked));
            filled.put(
                    source,
                    when(or(own.op("<>", unchanged), own.isNull(), earlier.isNull()), own)
                            .when(
                                    sql("LENGTH({0})", earlier).op(">", DIGITS),
                                    sql("SUBSTR({0}, {1})", earlier, number(DIGITS + 2L))));
        }
        filled.forEach(values::replace);
        if (!filled.isEmpty()) {
            values.rows().step("carried");
        }
    }
}
