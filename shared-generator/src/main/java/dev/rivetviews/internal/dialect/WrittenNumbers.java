package dev.rivetviews.internal.dialect;

import static dev.rivetviews.internal.sql.Call.Builtin.MEMBER;
import static dev.rivetviews.internal.sql.Sqls.matches;
import static dev.rivetviews.internal.sql.Sqls.when;

import dev.rivetviews.internal.sql.Call;
import dev.rivetviews.internal.sql.Sql;
import java.util.function.UnaryOperator;

/** Renders {@link Call.Builtin#AS_WRITTEN} for a warehouse whose JSON parser reads a fraction as a double. */
public final class WrittenNumbers {
    private WrittenNumbers() {}

    /**
     * The second reading shares no value with the first, so that only text which looks like a number pays for it.
     *
     * @param quoting puts the fractions of JSON text in quotes
     */
    public static Sql render(Call call, UnaryOperator<Sql> quoting) {
        Sql written = call.part(1);
        for (Sql step : call.parts().subList(2, call.parts().size())) {
            written = MEMBER.of(quoting.apply(written), step);
        }
        return when(matches(call.part(0), "-?[0-9][0-9.e+-]*"), written).otherwise(call.part(0));
    }
}
