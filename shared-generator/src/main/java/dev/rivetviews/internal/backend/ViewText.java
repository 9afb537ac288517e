package dev.rivetviews.internal.backend;

import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.Index;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.sql.Sqls;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Conditions on the text of a view or a function, for a catalog that has only that. In doubt they are true.
 *
 * @param text the SQL for it
 */
public record ViewText(Dialect dialect, String text) {
    private static final String GAP = "[^a-z0-9_]";

    /** Whether it may name a table, in whatever way it quotes it. From another schema, that takes a qualifier. */
    public String mayName(String viewSchema, StoredName table) {
        String schema = String.valueOf(table.schema());
        return "CASE WHEN LOWER(" + viewSchema + ") = LOWER(" + dialect.literal(schema) + ")\n  THEN COALESCE(" + text
                + ", '') = '' OR " + holds(GAP + pattern(table.name()) + GAP) + "\n  ELSE " + mayNameQualified(table)
                + "\nEND";
    }

    /** Whether it may name a table without a qualifier, for a warehouse that looks beyond the view's schema for those. */
    public String mayNameBare(StoredName table) {
        return holds("[^a-z0-9_.\"`][\"`]?" + pattern(table.name()) + GAP);
    }

    /** Whether it may name a table, for a function that finds bare names where its caller does. */
    public String mayNameAnywhere(StoredName table) {
        return "(" + mayNameBare(table) + "\n    OR " + mayNameQualified(table) + ")";
    }

    /** Whether it names a stored result. Where it then names no log, it may depend on any. */
    public String namesStoredResult() {
        return holds(Index.NAME_PREFIX + "[0-9a-f]{16}_");
    }

    private String mayNameQualified(StoredName table) {
        return Stream.concat(Stream.of(String.valueOf(table.schema())), Stream.ofNullable(table.catalog()))
                .map(qualifier -> holds(GAP + pattern(qualifier) + GAP + "+" + pattern(table.name()) + GAP))
                .collect(Collectors.joining("\n    OR "));
    }

    private String holds(String regex) {
        return "COALESCE(" + Printer.print(dialect, Sqls.extract(Sqls.raw("(LOWER(" + text + ") || ' ')"), regex))
                + ", '') <> ''";
    }

    /** A warehouse may escape or fold any other character than these. */
    private static String pattern(String name) {
        return SqlText.asciiLowerCase(name)
                .replace(".", "\0")
                .replaceAll("[^a-z0-9_\0]+", "[^.]*")
                .replace("\0", "[.]");
    }
}
