package dev.rivetviews.internal.warehouse.snowflake;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.ResultColumns;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The policies that replacing a Snowflake view would remove. POLICY_REFERENCES cannot show that there is none: it fails
 * for a role without privileges on policies, and leaves out those that a role may not see. GET_DDL shows them all, if
 * only as {@code #unknown_policy}.
 */
final class SnowflakePolicies {
    private static final Dialect DIALECT = new SnowflakeDialect();
    private static final String NO_WAREHOUSE = "57P03";
    private static final String QUOTED_NAME = "\"[^\"]*+\"";
    /** Quoted text is matched only so that nothing is found inside it. */
    private static final Pattern TOKEN = Pattern.compile("(?is)'(?:[^'\\\\]++|\\\\.)*+'|" + QUOTED_NAME
            + "|(?<![\\w$])(?:(?<query>AS)(?![\\w$])|(?:MASKING|ACCESS|AGGREGATION|PROJECTION|JOIN|PRIVACY)\\s+POLICY\\s+(?<policy>(?:"
            + QUOTED_NAME + "|[#\\w$.])++))");

    private static final Pattern COLUMN = Pattern.compile("(?:" + QUOTED_NAME + ")++|[\\w$]++");
    private static final Pattern TAGGED = Pattern.compile("(?im)^\\t(" + COLUMN + ") [^\\n]*?\\bTAG \\(");
    private static final Pattern ROW_POLICY =
            Pattern.compile("(?i)ROW ACCESS POLICY \\S+ ON \\(((?:" + QUOTED_NAME + "|[^)])*+)\\)");

    private final Queries queries;
    private final StoredName view;
    private final String viewLiteral;

    SnowflakePolicies(Queries queries, StoredName view) {
        this.queries = queries;
        this.view = view;
        this.viewLiteral = DIALECT.literal(DIALECT.names().quote(view.exact()));
    }

    /** COPY TAGS keeps a column's tags, and so their masking policies, only while its name and type stay. */
    Optional<String> lostTags(Supplier<String> successor) throws SQLException {
        Set<String> tagged = TAGGED.matcher(header("VIEW"))
                .results()
                .map(found -> Name.of(found.group(1)).text())
                .collect(Collectors.toSet());
        if (tagged.isEmpty()) {
            return Optional.empty();
        }
        List<LiveColumn> before =
                ResultColumns.of(queries, "SELECT * FROM " + DIALECT.names().quote(view.exact()));
        List<LiveColumn> after = ResultColumns.of(queries, successor.get());
        Set<String> old = before.stream().map(LiveColumn::name).collect(Collectors.toSet());
        // A column that goes while none comes was not renamed.
        boolean gains = after.stream().anyMatch(column -> !old.contains(column.name()));
        List<String> lost = before.stream()
                .filter(column -> tagged.contains(column.name()))
                .filter(column -> after.stream()
                        .filter(next -> next.name().equals(column.name()))
                        .findFirst()
                        .map(next -> !next.type().equals(column.type()))
                        .orElse(gains))
                .map(LiveColumn::name)
                .toList();
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Replacing " + view + " would remove the tags of " + String.join(", ", lost)
                                + ", and any masking policy that comes with them, because a tag stays only with a column's name and type. Keep both, or tag the log's column and unset the view's tag first.");
    }

    /** For a log. A role that may not see its DDL, as of a secure view, learns nothing. */
    Optional<String> againstReading(ViewPlan plan) throws SQLException {
        String header;
        try {
            header = header("TABLE");
        } catch (SQLException e) {
            explain(e);
            return Optional.empty();
        }
        if (plan.stored()) {
            return Optional.of(SnowflakeAssertions.bypassed(plan))
                    .filter(reason -> TOKEN.matcher(header).results().anyMatch(token -> token.group(2) != null));
        }
        Set<String> key = plan.plainKey().stream().map(DIALECT.names()::stored).collect(Collectors.toSet());
        return ROW_POLICY
                .matcher(header)
                .results()
                .flatMap(policy -> COLUMN.matcher(policy.group(1)).results())
                .map(column -> Name.of(column.group()).text())
                .filter(column -> !key.contains(column))
                .findFirst()
                .map(
                        column -> "the log " + plan.log() + " has a row access policy on " + column
                                + ", which is outside the key, so it may hide a key's latest change and show an older one. Let it test only key columns, or add accept: [row-security].");
    }

    /** The DDL up to a view's query, with every string emptied. */
    private String header(String kind) throws SQLException {
        Matcher token = TOKEN.matcher(queries.lines("SELECT GET_DDL('" + kind + "', " + viewLiteral + ")"));
        StringBuilder header = new StringBuilder();
        while (token.find()) {
            token.appendReplacement(header, token.group().startsWith("'") ? "''" : "$0");
            // In a table, AS begins the expression of a virtual column.
            if (token.group("query") != null && kind.equals("VIEW")) {
                return header.toString();
            }
        }
        return token.appendTail(header).toString();
    }

    /** Empty only if the view is known to have no policy. */
    Optional<String> obstacle(Consumer<String> warn) throws SQLException {
        List<String> policies = listed(warn);
        if (policies.isEmpty()) {
            try {
                policies = declared();
            } catch (SQLException e) {
                return Optional.of("Cannot tell whether " + view
                        + " has policies, which replacing it would remove, so it was left untouched. " + explain(e));
            }
        }
        return policies.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Replacing " + view + " would remove its policies: " + String.join(", ", policies)
                                + ". Attach them to the log instead, or detach them first and attach them again in a later migration.");
    }

    /** Those that this role can see. One that comes with a tag is left out, since the new view has the same tags. */
    private List<String> listed(Consumer<String> warn) throws SQLException {
        String database = DIALECT.names().quote(Name.exact(String.valueOf(view.catalog())));
        String sql = "SELECT POLICY_NAME FROM TABLE(" + database
                + ".INFORMATION_SCHEMA.POLICY_REFERENCES(REF_ENTITY_NAME => " + viewLiteral
                + ", REF_ENTITY_DOMAIN => 'VIEW')) WHERE TAG_NAME IS NULL";
        try {
            return queries.rows(sql).stream().map(row -> row.text(0)).distinct().toList();
        } catch (SQLException e) {
            String reason = explain(e);
            // A refusal is what a role with only the documented privileges gets, and so is no news.
            if (NO_WAREHOUSE.equals(e.getSQLState())) {
                warn.accept(
                        "Could not list the policies of " + view + ", so only its DDL is searched for them. " + reason);
            }
            return List.of();
        }
    }

    private List<String> declared() throws SQLException {
        List<String> policies = new ArrayList<>();
        Matcher token = TOKEN.matcher(queries.lines("SELECT GET_DDL('VIEW', " + viewLiteral + ")"));
        while (token.find()) {
            if (token.group("query") != null) {
                return policies.stream().distinct().toList();
            }
            if (token.group("policy") != null) {
                policies.add(token.group("policy"));
            }
        }
        throw new SQLException("GET_DDL did not show its definition.");
    }

    /** Throws it again if the connection is lost. */
    private static String explain(SQLException e) throws SQLException {
        if (Queries.lostConnection(e)) {
            throw e;
        }
        return (NO_WAREHOUSE.equals(e.getSQLState())
                        ? "The lookup needs a virtual warehouse: set warehouse in the URL, and grant the role USAGE on it."
                        : "Migrate as the view's owner.")
                + " Snowflake said: " + e.getMessage();
    }
}
