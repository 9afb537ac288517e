package dev.rivetviews.internal.host;

import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.ViewId;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.warehouse.Backends;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** One value for each view, however its changes spell it. */
public final class ByView<T> {
    private final Function<Script, ViewId> identity;
    private final Map<ViewId, T> values = new LinkedHashMap<>();

    ByView(Function<Script, ViewId> identity) {
        this.identity = identity;
    }

    /** Without a connection, the host's own catalog and schema complete the names. */
    public static <T> ByView<T> offline(Location home) {
        return new ByView<>(script -> {
            QualifiedName view = script.view();
            QualifiedName own = home.view("");
            return ViewId.of(
                    new QualifiedName(
                            view.catalog() == null ? own.catalog() : view.catalog(),
                            view.schema() == null ? own.schema() : view.schema(),
                            view.name()),
                    Backends.of(script.warehouse()).dialect().names());
        });
    }

    public T computeIfAbsent(Deployable change, Supplier<T> maker) {
        return values.computeIfAbsent(identity.apply(change.script()), unused -> maker.get());
    }

    public Collection<T> values() {
        return values.values();
    }
}
