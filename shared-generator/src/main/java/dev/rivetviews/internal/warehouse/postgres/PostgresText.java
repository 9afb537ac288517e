package dev.rivetviews.internal.warehouse.postgres;

import static dev.rivetviews.internal.sql.Call.Builtin.DOCUMENT;
import static dev.rivetviews.internal.sql.Call.Builtin.IN_UTC;
import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.cast;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.operator;
import static dev.rivetviews.internal.sql.Sqls.shared;
import static dev.rivetviews.internal.sql.Sqls.sql;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.definition.ColumnType.Kind;
import dev.rivetviews.internal.sql.Call;
import dev.rivetviews.internal.sql.Sql;

/** The text of a value of any type, which a cast would write as the session's DateStyle, TimeZone and extra_float_digits say. */
final class PostgresText {
    private PostgresText() {}

    static Sql fixed(Call call) {
        Sql value = call.part(0);
        if (call.isFor(Kind.STRING, Kind.DATE, Kind.TIMESTAMP)) {
            return shared("text", ofTime(value));
        }
        return call.isFor(Kind.DECIMAL, Kind.INT) ? shared("text", ofNumber(value)) : call.standard();
    }

    /** JSON always has a time in ISO form. */
    private static Sql ofTime(Sql value) {
        Sql iso = DOCUMENT.of(value);
        Sql utc = DOCUMENT.of(IN_UTC.of(cast(iso, Kind.TIMESTAMPTZ)));
        return when(
                        operator("pg_typeof({0}) IN ('date'::regtype, 'timestamp'::regtype)", value),
                        sql("replace({0}, 'T', ' ')", iso))
                .when(
                        operator("pg_typeof({0}) = 'timestamptz'::regtype", value),
                        sql("regexp_replace({0}, 'T([0-9:.]+)', {1})", utc, literal(" \\1+00")))
                .otherwise(TEXT.of(value));
    }

    /** Nothing gives a float's shortest text in a session that rounds it. So there it gets a text that is no number. */
    private static Sql ofNumber(Sql value) {
        Sql text = TEXT.of(value);
        Sql rounded = concat(text, literal(", rounded because extra_float_digits is below 1"));
        return when(losesDigits(value, "float8"), rounded)
                .when(losesDigits(value, "float4"), rounded)
                .otherwise(text);
    }

    private static Sql losesDigits(Sql value, String type) {
        return when(
                operator("pg_typeof({0}) = '" + type + "'::regtype", value),
                operator(
                        "position(" + type + "send(CAST({0} AS " + type + ")) IN array_send(ARRAY[{1}])) = 0",
                        TEXT.of(value),
                        value));
    }
}
