package dev.rivetviews.internal.warehouse.duckdb;

import static dev.rivetviews.internal.sql.Call.Builtin.BYTEWISE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.arguments;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.matches;
import static dev.rivetviews.internal.sql.Sqls.number;
import static dev.rivetviews.internal.sql.Sqls.operator;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.raw;
import static dev.rivetviews.internal.sql.Sqls.shared;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.dialect.LoggedPosition;
import dev.rivetviews.internal.ordering.Era;
import dev.rivetviews.internal.ordering.Field;
import dev.rivetviews.internal.ordering.Format;
import dev.rivetviews.internal.sql.Checked;
import dev.rivetviews.internal.sql.Fault;
import dev.rivetviews.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sorts the positions of one era by their fields as numbers, which DuckDB makes and compares much faster than padded
 * text. Each step is shared, because DuckDB itself shares no subexpression that is inside a CASE.
 */
final class DuckDbPosition {
    private DuckDbPosition() {}

    static List<Sql> terms(LoggedPosition position, Era era) {
        List<Field> fields = era.fields();
        Sql json = position.json().unlessEmpty();
        List<Sql> paths = Lists.map(fields, field -> literal("$." + field.key()));
        Sql extracted = sql(
                fields.size() == 1 ? "json_extract_string({0}, {1})" : "json_extract_string({0}, [{1}])",
                json,
                arguments(paths));
        Sql parsed = shared(
                fields.size() == 1 ? fields.get(0).key() : "fields",
                Checked.part(extracted, sql("TRY({0})", extracted)));
        List<Sql> values = new ArrayList<>();
        for (Field field : fields) {
            Sql text = fields.size() == 1
                    ? parsed
                    : shared(field.key(), sql("{0}[{1}]", parsed, number(values.size() + 1L)));
            values.add(shared("position", value(field, text)));
        }
        Sql unreadable = or(Lists.map(values, Sql::isNull));
        Sql guard = new Checked(
                sql("CAST({0} AS UTINYINT)", when(unreadable, position.message())),
                raw("CAST(NULL AS UTINYINT)"),
                Optional.of(new Fault(position.cause(), and(unreadable, json.isNotNull()), position.message())));
        // The shorter the sort key the faster, so a sole 64-bit term takes in the guard, which is NULL or fails.
        return fields.size() == 1 && fields.get(0).format() == Format.HEX_PAIR
                ? List.of(coalesce(values.get(0), guard))
                : Lists.concat(List.of(guard), values);
    }

    /** NULL if the field is unreadable. DuckDB's casts accept too much, so a regex decides that. */
    private static Sql value(Field field, Sql text) {
        Sql fits = matches(text, field.format().regex());
        Sql value = switch (field.format()) {
            case DECIMAL -> when(fits, sql("TRY_CAST({0} AS HUGEINT)", text));
            case TRAILING_DECIMAL ->
                sql("TRY_CAST(regexp_extract({0}, {1}, 1) AS HUGEINT)", text, literal("(?:^|[^0-9])([0-9]{1,20})$"));
            case HEX_PAIR -> hexPair(text, fits);
            case HEX_80_BITS -> when(fits, BYTEWISE.of(sql("upper({0})", text)));
            case HEX_TOKEN -> when(fits, BYTEWISE.of(text));
        };
        return field.optional() ? when(text.isNull(), number(-1)).otherwise(value) : value;
    }

    /** Casts the digits of both halves at once, which is cheaper than splitting, and then moves the high half up. */
    private static Sql hexPair(Sql text, Sql fits) {
        Sql digits = shared("digits", sql("TRY_CAST('0x' || replace({0}, '/', '') AS UBIGINT)", text));
        Sql lowBits =
                shared("low_bits", when(fits, sql("CAST(4 * (strlen({0}) - strpos({0}, '/')) AS UBIGINT)", text)));
        return operator(
                "({0} >> {1}) * CAST(4294967296 AS UBIGINT)\n  + ({0} & ((CAST(1 AS UBIGINT) << {1}) - 1))",
                digits, lowBits);
    }
}
