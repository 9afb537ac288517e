package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Call.Builtin.DIGIT_OR_FAILURE;
import static dev.rivetviews.internal.sql.Call.Builtin.TEXT;
import static dev.rivetviews.internal.sql.Sqls.TRUE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.coalesce;
import static dev.rivetviews.internal.sql.Sqls.concat;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Doubt;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;

/**
 * One way in which a log can leave a key's row in doubt.
 *
 * @param condition is true in at least one row of such a key, and otherwise false or NULL
 * @param cause what such a key has, as in "a key with …"
 */
public record Doubted(Doubt doubt, Sql condition, String cause, String remedy) {
    /** A filter that keeps every row, and fails the read on one in doubt. Only that row pays for the message. */
    static Sql guard(List<Doubted> doubts, List<Sql> key) {
        return doubts.isEmpty()
                ? TRUE
                : or(
                        not(or(Lists.map(doubts, Doubted::condition)).orFalse()),
                        DIGIT_OR_FAILURE
                                .of(coalesce(message(doubts, key), literal("0")))
                                .eq(0));
    }

    /** What a read fails with. It is NULL for a row that is not in doubt. */
    static Sql message(List<Doubted> doubts, List<Sql> key) {
        List<Sql> parts = new ArrayList<>();
        key.forEach(part -> parts.addAll(
                List.of(literal(parts.isEmpty() ? " (" : ", "), coalesce(TEXT.of(part), literal("NULL")))));
        Sql.Case message = new Sql.Case(List.of());
        for (Doubted doubted : doubts) {
            String name = Choices.text(doubted.doubt());
            message = message.when(
                    doubted.condition(),
                    concat(Lists.concat(
                            List.of(literal("rivet-views: " + name + ": the key")),
                            grouped(parts),
                            List.of(literal(") has " + doubted.cause() + ". " + doubted.remedy()
                                    + " If it is harmless, set accept: [" + name + "].")))));
        }
        return message;
    }

    /** The same text in halves, since a warehouse limits how deep an expression nests. */
    private static List<Sql> grouped(List<Sql> texts) {
        int half = texts.size() / 2;
        return half <= 2
                ? texts
                : Lists.map(
                        List.of(texts.subList(0, half), texts.subList(half, texts.size())),
                        some -> sql("({0})", concat(grouped(some))));
    }

    Doubted onlyWhere(Sql other) {
        return new Doubted(doubt, and(other, condition), cause, remedy);
    }
}
