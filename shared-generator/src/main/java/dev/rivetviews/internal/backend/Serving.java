package dev.rivetviews.internal.backend;

import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.List;
import java.util.Optional;

/** What a warehouse keeps beside a view to serve its plan: a stored result, an index or nothing. */
public record Serving(Backend backend, ViewPlan plan) {

    /** Empty for a plan whose result is not stored here. */
    public Optional<Storage> storage() {
        return backend.storage().filter(storage -> plan.stored());
    }

    /** What the view owns, in the order in which it is created. */
    public List<OwnedObject> owned(QualifiedName view) {
        return storage().map(storage -> storage.owned(view, plan)).orElseGet(() -> backend.indexes(plan));
    }
}
