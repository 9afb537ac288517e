package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.ascending;
import static dev.rivetviews.internal.sql.Sqls.descending;
import static dev.rivetviews.internal.sql.Sqls.or;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.ordering.Rank;
import dev.rivetviews.internal.sql.Checked;
import dev.rivetviews.internal.sql.Fault;
import dev.rivetviews.internal.sql.Sql;
import dev.rivetviews.internal.sql.Window;
import java.util.ArrayList;
import java.util.List;

/**
 * The terms that group a log's rows and order them. Whatever needs to know which change of a key is later asks this, so
 * the order is defined once.
 */
public final class Ranking {
    private final LogValues values;
    private final List<Sql> key;
    private final List<Sql> versionTerms = new ArrayList<>();
    private final List<Sql> terms = new ArrayList<>();

    public Ranking(LogValues values) {
        this.values = values;
        this.key = values.key();
        LogKind kind = values.plan().kind();
        List<Rank> ranks = kind.ranks();
        for (int i = 0; i < ranks.size(); i++) {
            terms.addAll(new RankTerms(values).of(ranks.get(i)));
            if (i + 1 == kind.versionRanks()) {
                versionTerms.addAll(terms);
            }
        }
    }

    public List<Sql> key() {
        return key;
    }

    /** Greater is later, and NULL is lowest. */
    public List<Sql> terms() {
        return List.copyOf(terms);
    }

    /** The leading terms, which tell one version of a key from the next. */
    List<Sql> versionTerms() {
        return List.copyOf(versionTerms);
    }

    /** The ways in which a row's key, rank or operation can be unreadable. An unknown operation is readable. */
    public List<Fault> faults() {
        return Checked.faults(Lists.concat(
                key, terms, values.tests().map(tests -> List.of(tests.op())).orElse(List.of())));
    }

    /** True where a row has one of those faults, and otherwise false. */
    public Sql unreadable() {
        return or(Lists.map(faults(), fault -> fault.condition().orFalse()));
    }

    /** All rows of a key, in no order. */
    public Window byKey() {
        return Window.over(key);
    }

    /** Each key's rows, the latest first. {@code leading} terms outrank the log's own order. */
    public Window latestFirst(Sql... leading) {
        return byKey().orderBy(latestFirst(Lists.concat(List.of(leading), terms)));
    }

    /** These terms as an order, the latest first. */
    public List<Sql> latestFirst(List<Sql> some) {
        return descending(values.dialect().sortKey(some));
    }

    public Window earliestFirst() {
        return byKey().orderBy(ascending(terms));
    }

    /** The earliest first, and the rows of one version tie. */
    public Window byVersion() {
        return byKey().orderBy(ascending(versionTerms));
    }

    /** The same, with the row that the tie-breakers choose first among those of its version. */
    public Window byVersionChosenFirst() {
        return byKey().orderBy(Lists.concat(
                ascending(versionTerms), descending(terms.subList(versionTerms.size(), terms.size()))));
    }

    /** 0 for the one row of each version that a history shows: among rows that tie, only its row number equals its rank. */
    public Sql repeat() {
        return byVersionChosenFirst().number("ROW_NUMBER").op("-", byVersion().number("RANK"));
    }

    /** Each key's rows, by a number that an earlier layer gave them. */
    public Window along(Sql place) {
        return byKey().orderBy(List.of(place));
    }
}
