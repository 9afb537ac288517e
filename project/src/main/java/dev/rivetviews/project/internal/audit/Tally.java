package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.live.LenientRows;
import dev.rivetviews.internal.query.Layers;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Several checks over the same rows. Scans are billed, so one query counts them all, and if any found
 * something, one more fetches the sample keys of all.
 *
 * @param rows what the key and the checks read
 */
record Tally(Layers rows, List<String> key, List<Check> checks) implements Scan {
    static final String ALIAS = Layers.ALIAS;
    private static final int SAMPLES = 5;

    /** Over a query, whose columns are read through {@link #ALIAS}. */
    static Tally over(Dialect dialect, String query, List<String> key, List<Check> checks) {
        return new Tally(new Layers(dialect, SqlText.subquery(query), List.of()), key, checks);
    }

    static Tally of(LenientRows rows, List<Check> checks) {
        return new Tally(rows.rows(), rows.key(), checks);
    }

    /** A query over another, which it reads through {@link #ALIAS}. */
    static String select(List<String> items, String from) {
        return "SELECT" + SqlText.lines(items) + from(from);
    }

    static String from(String query) {
        return "\nFROM (\n" + SqlText.indent(query) + "\n) AS " + ALIAS;
    }

    /** A column of the query below, by a name that this package gave it. */
    static String helper(String name) {
        return ALIAS + "." + Names.HELPER_PREFIX + name;
    }

    static String as(String expression, String name) {
        return expression + " AS " + Names.HELPER_PREFIX + name;
    }

    static List<String> numbered(List<String> expressions, String prefix) {
        return IntStream.range(0, expressions.size())
                .mapToObj(i -> as(expressions.get(i), prefix + i))
                .toList();
    }

    /** The columns that {@link #numbered} made in the query below. */
    static List<String> helpers(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> helper(prefix + i)).toList();
    }

    @Override
    public String query() {
        return rows.select(numbered(checks.stream().map(Check::total).toList(), "count"));
    }

    /** One finding for each check, in order, also where the count is 0. */
    @Override
    public List<AuditFinding> run(Queries queries) throws SQLException {
        Queries.Row row = queries.rows(query()).get(0);
        List<Long> counts = IntStream.range(0, checks.size())
                .mapToObj(i -> new BigDecimal(row.text(i)).longValueExact())
                .toList();
        List<Integer> found = IntStream.range(0, checks.size())
                .filter(i -> counts.get(i) > 0)
                .boxed()
                .toList();
        List<Queries.Row> samples = found.isEmpty() || key.isEmpty() ? List.of() : queries.rows(sampleQuery(found));
        List<AuditFinding> findings = new ArrayList<>();
        for (int i = 0; i < checks.size(); i++) {
            Check check = checks.get(i);
            String number = String.valueOf(i);
            List<List<@Nullable String>> keys = samples.stream()
                    .filter(sample -> sample.text(0).equals(number))
                    .map(sample -> sample.values().subList(1, key.size() + 1))
                    .toList();
            findings.add(new AuditFinding(
                    check.kind(), counts.get(i), check.description(), keys, check.remedy(), check.problem()));
        }
        return findings;
    }

    /** Gives rows of a check's number and a key. */
    private String sampleQuery(List<Integer> found) {
        List<String> items = new ArrayList<>(numbered(key, "key"));
        found.forEach(i -> items.add(as(checks.get(i).amount(), "amount" + i)));
        Layers some = rows.copy();
        some.where(
                found.stream().map(i -> checks.get(i).amount() + " > 0").collect(Collectors.joining(" OR ", "(", ")")));
        String flagged = some.body(items, "");
        some.chain();
        String name = some.relation(flagged);
        String keys = String.join(", ", helpers("key", key.size()));
        String order = "\nORDER BY "
                + IntStream.rangeClosed(1, key.size() + 1)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(", "));
        String each = found.stream()
                .map(i -> "(SELECT DISTINCT " + as(String.valueOf(i), "check") + ", " + keys + " FROM " + name + " AS "
                        + ALIAS + " WHERE " + helper("amount" + i) + " > 0" + order + " LIMIT " + SAMPLES + ")")
                .collect(Collectors.joining("\nUNION ALL\n"));
        // Not everywhere can a bracket follow WITH, or an order apply to a whole union.
        return some.complete("SELECT * FROM " + SqlText.subquery(each) + " AS " + ALIAS + order);
    }
}
