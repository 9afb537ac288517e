package dev.rivetviews.internal.ordering;

import dev.rivetviews.internal.definition.Name;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * The columns that a log is known to have, in its order. A query that is made with them leaves nothing for a script or a
 * warehouse to find out.
 *
 * @param textual those that hold text
 */
public record KnownColumns(List<Name> names, List<Name> textual) {
    /**
     * Matches the name, in any letter case, of a column that a loader or a connector adds. Such a column may differ between
     * two deliveries of one change.
     */
    private static final String LOADERS =
            "(_rivet_|_dlt_|_airbyte_|_fivetran_|_ab_cdc_|_peerdb_|_sdc_|__source_|_*kafka_).*"
                    + "|record_metadata|_commit_timestamp|__(ts_[mun]s|deleted|table|lsn|txid|snapshot|offset|partition|topic|timestamp)";

    private static final String LOAD_TIME = "(load|loaded|ingest|ingested|ingestion)_(at|on|ms|ts|time|timestamp)";

    public KnownColumns {
        names = List.copyOf(names);
        textual = List.copyOf(textual);
    }

    /**
     * Matches the names of the columns that a view's log owes to its loader. Its {@code sinceColumn}, and a load's time
     * without an underscore before it, may be the source's data. They count only where equal positions already point to
     * a redelivery.
     */
    public static String loaders(ViewPlan plan) {
        if (!plan.kind().hasExactPositions()) {
            return LOADERS + "|_+" + LOAD_TIME;
        }
        return LOADERS + "|_*" + LOAD_TIME
                + plan.since()
                        .map(since -> "|" + since.column().looseIdentity().replaceAll("[\\p{Punct}&&[^_]]", "."))
                        .orElse("");
    }

    public static boolean isLoaders(Name column, ViewPlan plan) {
        return column.looseIdentity().matches(loaders(plan));
    }

    public Optional<Name> find(Name column) {
        return names.stream()
                .filter(name -> name.looseIdentity().equals(column.looseIdentity()))
                .findFirst();
    }

    public KnownColumns without(Collection<Name> others) {
        return new KnownColumns(
                names.stream().filter(name -> !others.contains(name)).toList(), textual);
    }
}
