package dev.rivetviews.internal.warehouse.postgres;

import static dev.rivetviews.internal.sql.Call.Builtin.BYTEWISE;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.matches;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.internal.sql.Sql;
import java.util.List;

/** Tests JSON of any shape without failing on it, which the server itself can do only from version 16. */
final class PostgresJson {
    private static final int DEPTH = 24;

    /** Reading a member also fails on an escaped NUL, and on half of a surrogate pair. */
    private static final String STRING =
            "\"(?:[^\"\\\\\\x01-\\x1f]|\\\\[\"\\\\/bfnrt]|\\\\u(?:000[1-9a-fA-F]|00[1-9a-fA-F]H|0[1-9a-fA-F]H{2}|[1-9a-cefA-CEF]H{3}|[dD][0-7]H{2}|[dD][89abAB]H{2}\\\\u[dD][c-fC-F]H{2}))*\""
                    .replace("H", "[0-9a-fA-F]");

    // A position as rivet writes it, for which a much smaller and faster pattern will do.
    private static final String PLAIN_STRING = "\"[^\"\\\\\\x01-\\x1f]*\"";
    private static final String COMPACT_MEMBER = PLAIN_STRING + ":(?:" + PLAIN_STRING + "|0|[1-9][0-9]*)";
    private static final String COMPACT_OBJECT = "[{]" + COMPACT_MEMBER + "(?:," + COMPACT_MEMBER + ")*[}]";

    private PostgresJson() {}

    /** Reduces each string to S and each other value to V, from the inside out, until one letter is left. */
    static Sql isValid(Sql text) {
        // An S or a V in the text would pass for a value, so it first becomes another letter.
        Sql reduced = sql("translate({0}, 'SV', 'xx')", BYTEWISE.of(text));
        reduced = replace(reduced, STRING, "S");
        reduced = replace(reduced, "-?(?:0|[1-9][0-9]*)(?:[.][0-9]+)?(?:[eE][+-]?[0-9]+)?|true|false|null", "V");
        reduced = replace(reduced, "[ \\t\\r\\n]+", "");
        for (int i = 0; i < DEPTH; i++) {
            reduced = replace(reduced, "[[](?:[SV](?:,[SV])*)?]|[{](?:S:[SV](?:,S:[SV])*)?}", "V");
        }
        return or(matches(text, COMPACT_OBJECT), reduced.in(List.of(literal("S"), literal("V"))));
    }

    private static Sql replace(Sql text, String regex, String by) {
        return sql("regexp_replace({0}, {1}, {2}, 'g')", text, literal(regex), literal(by));
    }
}
