package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.FALSE;
import static dev.rivetviews.internal.sql.Sqls.and;
import static dev.rivetviews.internal.sql.Sqls.literal;
import static dev.rivetviews.internal.sql.Sqls.not;
import static dev.rivetviews.internal.sql.Sqls.or;
import static dev.rivetviews.internal.sql.Sqls.sql;

import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * What decides between a key's stored row and the row that a load alone would store. Mostly the later one takes the
 * place of the other. Where the two together might be in doubt, the key must be computed again from the log.
 */
public record StoredMerge(StoredColumns columns, UnaryOperator<Sql> isNull, UnaryOperator<Sql> comparable) {
    /** Whether one row is later than another in some order: true or false, and never NULL. */
    public Sql outranks(String one, String other, List<Sql> order) {
        Sql.Case later = new Sql.Case(List.of());
        for (Sql term : order) {
            Sql mine = StoredColumns.of(one, term);
            Sql theirs = StoredColumns.of(other, term);
            later = later.when(isNull.apply(mine).op("<>", isNull.apply(theirs)), isNull.apply(theirs))
                    .when(differ(mine, theirs), comparable.apply(mine).op(">", comparable.apply(theirs)));
        }
        return later.otherwise(FALSE);
    }

    /** Whether only the log can tell what becomes of the key of these two rows: true or false, and never NULL. */
    public Sql needsLog(String one, String other) {
        BiFunction<String, Contenders.Witness, Sql> witness =
                (alias, which) -> StoredColumns.of(alias, StoredColumns.name(which));
        UnaryOperator<Sql> differs = name -> differ(StoredColumns.of(one, name), StoredColumns.of(other, name));
        List<Sql> reasons = new ArrayList<>(List.of(isInDoubt(one), isInDoubt(other)));
        reasons.add(and(differs.apply(StoredColumns.DELETED), not(or(Lists.map(columns.tieOrder(), differs)))));
        for (Contenders.Witness which : columns.witnesses()) {
            Sql mine = witness.apply(one, which);
            Sql theirs = witness.apply(other, which);
            reasons.add(
                    switch (which) {
                        case DIGEST ->
                            and(
                                    not(or(Lists.map(
                                            columns.keepsLastValues() ? columns.dataOrder() : columns.latestOrder(),
                                            differs))),
                                    differ(mine, theirs));
                        case TEXT_CLASSES -> differ(mine, theirs);
                        case TIME -> FALSE;
                        case LATEST_TIME -> or(hasLaterLoser(one, other), hasLaterLoser(other, one));
                        case PAIRING ->
                            or(
                                    mine.eq(literal("p")),
                                    theirs.eq(literal("p")),
                                    and(
                                            mine.op("<>", theirs),
                                            sql("SUBSTR({0}, 2)", mine).eq(sql("SUBSTR({0}, 2)", theirs))));
                    });
        }
        return or(reasons).orFalse();
    }

    /** Whether a change that is removed from the log can alter a stored row that outranks it. */
    public Sql dependsOnLosers(String stored) {
        return columns.witnesses().contains(Contenders.Witness.PAIRING)
                ? StoredColumns.of(stored, StoredColumns.DELETED).op("IS NOT", FALSE)
                : StoredColumns.of(stored, StoredColumns.DELETED).isNull();
    }

    /** An unreadable change outranks all others, so no load can mend its key. */
    private static Sql isInDoubt(String row) {
        return and(
                StoredColumns.of(row, StoredColumns.FAULT).isNotNull(),
                not(StoredColumns.of(row, StoredColumns.UNREADABLE)));
    }

    private Sql hasLaterLoser(String winner, String loser) {
        Sql own = StoredColumns.of(winner, StoredColumns.name(Contenders.Witness.TIME));
        Sql winners = StoredColumns.of(winner, StoredColumns.name(Contenders.Witness.LATEST_TIME));
        Sql losers = StoredColumns.of(loser, StoredColumns.name(Contenders.Witness.LATEST_TIME));
        return and(
                losers.isNotNull(),
                or(own.isNull(), winners.isNull(), losers.op(">", own), losers.op(">", winners)),
                not(outranks(loser, winner, columns.latestOrder())));
    }

    private Sql differ(Sql one, Sql other) {
        return comparable.apply(one).op("IS DISTINCT FROM", comparable.apply(other));
    }
}
