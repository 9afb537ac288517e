package dev.rivetviews.project.internal.prune;

import dev.rivetviews.internal.backend.Deletion;
import dev.rivetviews.internal.backend.RowId;
import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Relation;
import dev.rivetviews.internal.definition.Age;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.Source;
import dev.rivetviews.internal.dialect.Conversions;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.live.LiveDatabase;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.query.LogValues;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The SQL that decides which rows of a log go. Each view votes for the rows that it can do without, and only a row with
 * every vote goes. So a row that a view skips, or that arrives meanwhile, stays.
 */
final class Votes {
    private static final String ROW = Layers.ALIAS + ".";
    private static final String BALLOT = Names.HELPER_PREFIX + "ballot";

    private final LiveDatabase database;
    private final Dialect dialect;
    private final Deletion deletion;
    private final String log;
    private final RowId id;

    /** One voter. No row is in more than one of its queries, each of which gives ids and then the item that it is passed. */
    record Voter(List<UnaryOperator<String>> queries) {}

    /** @param deciding the identities of the columns on which it depends which rows of a key go */
    Votes(LiveDatabase database, Deletion deletion, Relation log, Set<String> deciding) throws SQLException {
        this.database = database;
        this.dialect = database.dialect();
        this.deletion = deletion;
        this.log = dialect.names().quote(log.name().exact());
        List<LiveColumn> columns = database.catalog().columns(log);
        this.id = deletion.rowId(
                columns.stream()
                        .filter(column -> deciding.contains(database.identity(column)))
                        .map(column -> dialect.names().column(Layers.ALIAS, Name.exact(column.name())))
                        .toList(),
                columns);
    }

    /** A view. A history needs all that it reads. */
    Voter view(Evidence evidence) {
        ViewPlan plan = evidence.plan();
        List<UnaryOperator<String>> queries = new ArrayList<>();
        if (!plan.history()) {
            LenientRows rows = rows(plan, evidence.sources());
            Outranked.select(evidence, rows);
            queries.add(ids(rows));
        }
        plan.since()
                .ifPresent(since -> queries.add(item -> all(item) + "\nWHERE NOT ("
                        + LogValues.isSince(
                                dialect, dialect.names().column(Layers.ALIAS, since.column()), since.value())
                        + ")"));
        return new Voter(queries);
    }

    /** Votes for the changes that are known to be older than an age. {@code column} is the time's, if it is read as it is. */
    Voter age(ViewPlan plan, Optional<LiveColumn> column, Age age) {
        LenientRows rows =
                rows(plan.without(Key.SINCE_COLUMN), plan.time().stream().toList());
        Conversions conversions = dialect.conversions();
        String time = column.filter(found -> found.is(LiveColumn.Trait.ZONED)).isPresent()
                ? conversions.inUtc(rows.time())
                : rows.time();
        String cutOff = conversions.inUtc("CURRENT_TIMESTAMP") + " - ";
        String isOld = time + " < " + cutOff + deletion.habits().interval(age.seconds());
        // A change of a date may be from its last moment.
        String isOldAsDate = time + " < " + cutOff
                + deletion.habits().interval(age.seconds() + Duration.ofDays(1).toSeconds());
        Source source = plan.time().orElseThrow();
        if (source.isPath() && source.reading().isEmpty()) {
            rows.rows()
                    .where("(" + isOldAsDate + "\nOR " + isOld + " AND "
                            + rows.values().of(source) + " LIKE '%:%')");
        } else {
            rows.rows().where(column.filter(found -> found.isA("DATE(32)?")).isPresent() ? isOldAsDate : isOld);
        }
        return new Voter(List.of(ids(rows)));
    }

    String delete(List<Voter> voters, String guard) {
        return deletion.delete(log, id, tally(voters, List.of()), guard);
    }

    String countAll() {
        return "SELECT COUNT(*) FROM " + log;
    }

    /** Counts the rows that have all of these votes, and not all of those of any {@code dissenting}. */
    String count(List<Voter> voters, List<Voter> dissenting) {
        String rows = tally(voters, dissenting);
        return "SELECT COUNT(*) FROM "
                + (id.unique()
                        ? SqlText.subquery(rows) + " AS " + Layers.ALIAS
                        : log + " AS " + Layers.ALIAS + "\nWHERE " + id.isIn(rows));
    }

    /** Where rows can share an id, each of them must have every vote, so a collision keeps them all. */
    private String tally(List<Voter> voters, List<Voter> dissenting) {
        if (id.unique()
                && dissenting.isEmpty()
                && voters.size() == 1
                && voters.get(0).queries().size() == 1) {
            return voters.get(0).queries().get(0).apply("");
        }
        List<String> ballots = new ArrayList<>(ballots(voters, 1));
        ballots.addAll(ballots(dissenting, 2));
        if (!id.unique()) {
            ballots.add(all("0 AS " + BALLOT));
        }
        String copies = id.unique() ? "" : " * " + counted(0);
        String names = String.join(", ", id.names());
        return "SELECT " + names + "\nFROM " + SqlText.subquery(String.join("\nUNION ALL\n", ballots)) + " AS "
                + Layers.ALIAS
                + "\nGROUP BY " + names + "\nHAVING " + counted(1) + " = " + voters.size() + copies
                + (dissenting.isEmpty() ? "" : " AND " + counted(2) + " < " + dissenting.size() + copies);
    }

    private static List<String> ballots(List<Voter> voters, int box) {
        return voters.stream()
                .flatMap(voter -> voter.queries().stream())
                .map(query -> query.apply(box + " AS " + BALLOT))
                // A WITH clause cannot stand in the middle of a union.
                .map(query -> query.startsWith("WITH")
                        ? "SELECT * FROM " + SqlText.subquery(query) + " AS " + Layers.ALIAS
                        : query)
                .toList();
    }

    private static String counted(int box) {
        return "COUNT(CASE WHEN " + BALLOT + " = " + box + " THEN 1 END)";
    }

    /** A pseudo-column does not pass through a star, so it gets a name first. */
    private LenientRows rows(ViewPlan plan, List<Source> sources) {
        return LenientRows.events(
                database,
                plan,
                SqlText.subquery(all(ROW + "*")),
                Stream.concat(id.names().stream().map(Source::of), sources.stream())
                        .toList());
    }

    private UnaryOperator<String> ids(LenientRows rows) {
        List<String> parts = id.names().stream()
                .map(name -> rows.values().of(Source.of(name)))
                .toList();
        return item -> rows.rows().select(items(parts, item));
    }

    private String all(String item) {
        return "SELECT" + SqlText.lines(items(id.parts(), item)) + "\nFROM " + log + " AS " + Layers.ALIAS;
    }

    private List<String> items(List<String> parts, String item) {
        return Stream.concat(
                        IntStream.range(0, parts.size())
                                .mapToObj(
                                        i -> parts.get(i) + " AS " + id.names().get(i)),
                        Stream.of(item).filter(text -> !text.isEmpty()))
                .toList();
    }
}
