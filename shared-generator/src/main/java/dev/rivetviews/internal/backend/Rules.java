package dev.rivetviews.internal.backend;

import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.internal.ddl.Assertion;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.problem.Problem;
import java.util.List;
import java.util.Optional;

/** What one warehouse asks of a definition beyond valid names, as far as that can be told without a connection. */
public interface Rules {
    default List<Problem> check(ViewDefinition definition) {
        return List.of();
    }

    default List<Problem> check(Location location) {
        return List.of();
    }

    /** Why a float or JSON cannot be part of this plan's key, and the remedy. It follows the type's name. */
    default Optional<String> againstInexactKeys(ViewPlan plan) {
        return Optional.empty();
    }

    default List<String> warnings(QualifiedName view, ViewPlan plan) {
        return List.of();
    }

    /** The refusals that only this warehouse has. The preflight runs each as a query, and printed SQL asserts it. */
    default List<Assertion> assertions(QualifiedName view, ViewPlan plan) {
        return List.of();
    }
}
