package dev.rivetviews.internal.ddl;

import dev.rivetviews.internal.definition.QualifiedName;
import java.util.List;

/** Wraps DDL in what a warehouse needs to apply it safely. */
public interface Statements {

    /** Checks the assertions, and then creates the view and what it owns. */
    List<String> create(PlacedView view, List<Assertion> assertions);

    /** The part of {@link #create} that decides what is deployed. A change to it makes deployed views outdated. */
    default List<String> ddl(PlacedView view) {
        return create(view, List.of());
    }

    /** Also drops what only this view needed. */
    List<String> drop(QualifiedName view);

    /** Drops a view's stored result, where the script for a view without one does not. A host runs it if there is one. */
    default List<String> dropLeftover(QualifiedName view) {
        return List.of();
    }
}
