package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.backend.Deletion;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.ddl.Stamp;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.dialect.ViewId;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.script.Script;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The views that may read a log, as the catalog has them now. */
final class Readers {
    private static final String VIEWS = Names.HELPER_PREFIX + "views";
    private static final String STAMPED = "view_comment LIKE '%rivet-views format=% fingerprint=%'";

    record Reader(StoredName name, Optional<Stamp> stamp, boolean reads) {}

    private final LiveDatabase database;
    private final Deletion deletion;
    private final List<StoredName> own;

    /** @param own the project's views over the log */
    Readers(LiveDatabase database, Deletion deletion, List<StoredName> own) {
        this.database = database;
        this.deletion = deletion;
        this.own = own;
    }

    /** Those of a log, or of a view of it. */
    List<Reader> of(StoredName table) throws SQLException {
        return list(table).stream().filter(Reader::reads).toList();
    }

    /** Makes a query that gives 0 while the stamped views over a log are as they were, and else fails. */
    interface Guard {
        String sql() throws SQLException;
    }

    /** Guards the views of now, with their stamps. */
    Guard guard(StoredName log, List<Script> expectedViews) throws SQLException {
        Map<ViewId, String> ownFingerprints = expectedViews.stream()
                .collect(Collectors.toMap(
                        view -> database.identity(view.view()),
                        view -> view.ddl().fingerprint()));
        List<String> named = new ArrayList<>();
        List<String> unchanged = new ArrayList<>();
        int others = 0;
        for (Reader reader : list(log)) {
            String expected =
                    ownFingerprints.get(database.identity(reader.name().exact()));
            if (expected != null || (reader.reads() && reader.stamp().isPresent())) {
                others += expected == null ? 1 : 0;
                String fingerprint = expected != null
                        ? expected
                        : reader.stamp().orElseThrow().fingerprint();
                named.add(is(reader.name()));
                unchanged.add(is(reader.name()) + "\n    AND view_comment LIKE '%fingerprint=" + fingerprint + "%'");
            }
        }
        int count = ownFingerprints.size() + others;
        String failure = database.dialect()
                .literal("rivet-views: the views over " + log
                        + " are not those that this SQL was made for. Run prune again.");
        return () -> "SELECT "
                + database.dialect()
                        .numberOrFailure("CASE\n  WHEN COUNT(*) = " + count + " AND COUNT(CASE WHEN " + anyOf(unchanged)
                                + " THEN 1 END) = " + count + " THEN '0'\n  ELSE " + failure + "\nEND")
                + from(log) + "\nWHERE " + STAMPED + "\nAND (reads_table OR " + anyOf(named) + ")";
    }

    private List<Reader> list(StoredName table) throws SQLException {
        return database
                .queries()
                .rows("SELECT *" + from(table) + "\nWHERE reads_table OR " + STAMPED + "\nORDER BY 1, 2, 3")
                .stream()
                .map(row -> new Reader(
                        new StoredName(row.orNull("view_catalog"), row.text(1), row.text(2)),
                        Stamp.find(row.text(3)),
                        row.flag("reads_table")))
                .toList();
    }

    private String from(StoredName table) throws SQLException {
        return "\nFROM "
                + SqlText.subquery(deletion.views(
                        database.queries(),
                        table,
                        Stream.concat(Stream.of(table), own.stream()).toList()))
                + " AS " + VIEWS;
    }

    private String is(StoredName view) {
        Dialect dialect = database.dialect();
        return (view.catalog() == null ? "view_catalog IS NULL" : "view_catalog = " + dialect.literal(view.catalog()))
                + " AND view_schema = " + dialect.literal(String.valueOf(view.schema())) + " AND view_name = "
                + dialect.literal(view.name());
    }

    private static String anyOf(List<String> conditions) {
        return conditions.isEmpty() ? "FALSE" : String.join("\n    OR ", conditions);
    }
}
