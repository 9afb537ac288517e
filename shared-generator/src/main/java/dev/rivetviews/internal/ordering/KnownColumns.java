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
    public static final String LOADERS =
            "(_rivet_|_dlt_|_airbyte_|_fivetran_|_ab_cdc_|_peerdb_|_sdc_|__source_|_*kafka_).*"
                    + "|record_metadata|_commit_timestamp|__(ts_[mun]s|deleted|table|lsn|txid|snapshot|offset|partition|topic|timestamp)";

    public KnownColumns {
        names = List.copyOf(names);
        textual = List.copyOf(textual);
    }

    public static boolean isLoaders(Name column) {
        return column.looseIdentity().matches(LOADERS);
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
