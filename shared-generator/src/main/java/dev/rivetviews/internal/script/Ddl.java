package dev.rivetviews.internal.script;

import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.backend.Backend;
import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.PlacedView;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.query.ViewQuery;
import dev.rivetviews.internal.warehouse.Backends;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The fingerprinted text of a change: its DDL without catalogs and schemas. Users' histories hold checksums of it, so
 * for format 1 not one byte may change. docs/format.md specifies it.
 */
public final class Ddl {
    private final String text;
    private final String fingerprint;

    private Ddl(String text) {
        this.text = text;
        this.fingerprint = SqlText.sha256(text);
    }

    /** Throws {@link InvalidInputException} if the warehouse cannot take the change. */
    public static Ddl of(ViewChange change, Warehouse warehouse) {
        InvalidInputException.throwIfAny(WarehouseRules.check(change, warehouse));
        Backend backend = Backends.of(warehouse);
        Dialect dialect = backend.dialect();
        String view = dialect.names().quote(Name.of(change.viewName()));
        String header = "-- rivet-views format 1 for " + Choices.text(warehouse) + "\n";
        if (!(change instanceof ViewChange.Create create)) {
            return new Ddl(header + "DROP VIEW " + view + ";\n");
        }
        ViewDefinition definition = create.definition();
        ViewPlan plan = ViewPlan.of(definition, Location.NONE);
        StringBuilder text = new StringBuilder(header);
        if (definition.revision() > 0) {
            text.append("-- revision ").append(definition.revision()).append('\n');
        }
        if (!definition.accept().isEmpty()) {
            text.append(definition.accept().stream()
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(", ", "-- accepts ", "\n")));
        }
        // A query that leaves its columns to the catalog does not name these.
        if (!plan.pinned() && !definition.excludeColumns().isEmpty()) {
            text.append(plan.settings().names(Key.EXCLUDE_COLUMNS).stream()
                    .map(dialect.names()::quote)
                    .collect(Collectors.joining(", ", "-- without ", "\n")));
        }
        backend.storageOf(plan)
                .ifPresent(storage -> text.append("-- stored")
                        .append(
                                storage.price() == Storage.Price.LAG
                                        ? " with maxLag " + plan.maxLag().orElseThrow()
                                        : "")
                        .append('\n'));
        for (OwnedObject index : backend.indexes(plan)) {
            if (index.fingerprinted()) {
                text.append(index.createSql()).append(";\n");
            }
        }
        boolean secure = definition.secure() && dialect.hasSecureViews();
        Optional<String> remarks = PlacedView.remarks(definition).map(dialect::literal);
        text.append(backend.viewDdl(view, secure, ViewQuery.print(dialect, plan), remarks));
        return new Ddl(text.toString());
    }

    public String text() {
        return text;
    }

    public String fingerprint() {
        return fingerprint;
    }

    /** The SHA-256 of the fingerprint and the location, from which both hosts derive their checksums. */
    public String checksum(Location location) {
        StringBuilder lines = new StringBuilder(fingerprint).append('\n');
        for (String part : Arrays.asList(
                location.catalog(), location.schema(), location.changesCatalog(), location.changesSchema())) {
            lines.append(Objects.toString(part, "")).append('\n');
        }
        return SqlText.sha256(lines.toString());
    }

    public int flywayChecksum(Location location) {
        return HexFormat.fromHexDigits(checksum(location), 0, 8);
    }
}
