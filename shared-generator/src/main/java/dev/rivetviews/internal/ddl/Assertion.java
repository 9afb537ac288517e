package dev.rivetviews.internal.ddl;

import dev.rivetviews.internal.dialect.SqlText;

/**
 * A refusal written as a query, so that it also holds in printed SQL, which has no preflight.
 *
 * @param query gives a row for each reason to refuse, with the cause and the remedy in its one column, {@code reason}.
 *     It only reads, and must also run while the view or its log does not exist.
 */
public record Assertion(String query) {

    /** Refuses if a condition is true. Both arguments are SQL, and the reason is never NULL. */
    public static Assertion when(String condition, String reason) {
        return new Assertion("SELECT " + reason + " AS reason\nFROM (SELECT 1 AS one) AS one\nWHERE " + condition);
    }

    /**
     * A statement that fails with one of the reasons, if there is any. The aggregate keeps a warehouse from evaluating
     * a constant failure before it has looked for a row.
     *
     * @param failure SQL that fails with the text that stands in the place of {@code %s}. A warehouse may evaluate it
     *     before HAVING, so it must not fail for NULL.
     */
    public String statement(String failure) {
        return "SELECT " + failure.formatted("'rivet-views: ' || MIN(reason)") + " AS refusal\nFROM "
                + SqlText.subquery(query) + " AS reasons\nHAVING COUNT(*) > 0";
    }
}
