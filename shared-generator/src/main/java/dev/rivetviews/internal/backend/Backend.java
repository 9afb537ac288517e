package dev.rivetviews.internal.backend;

import dev.rivetviews.internal.catalog.Catalog;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.TableSql;
import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Statements;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.query.ViewQuery;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** All that the rest of the product knows of one warehouse. */
public interface Backend {
    Traits traits();

    /** Its name in Liquibase's {@code dbms}. */
    default String dbms() {
        return traits().title().toLowerCase(Locale.ROOT);
    }

    Dialect dialect();

    Statements statements();

    Catalog catalog(Queries queries) throws SQLException;

    /** What a printed script has in the place of a catalog. It will ask for the types of these columns only. */
    TableSql describe(QualifiedName table, List<Name> columns);

    default Rules rules() {
        return new Rules() {};
    }

    /** Empty where logs cannot be pruned. */
    default Optional<Deletion> deletion() {
        return Optional.empty();
    }

    /** Empty where {@code stored} has no effect. */
    default Optional<Storage> storage() {
        return Optional.empty();
    }

    /** Empty for a plan whose result is not stored here. */
    default Optional<Storage> storageOf(ViewPlan plan) {
        return storage().filter(storage -> plan.stored());
    }

    /** What {@code index} makes on the log. */
    default List<OwnedObject> indexes(ViewPlan plan) {
        return List.of();
    }

    /** What a view owns, in the order in which it is created. */
    default List<OwnedObject> owned(QualifiedName view, ViewPlan plan) {
        return storageOf(plan).map(storage -> storage.owned(view, plan)).orElseGet(() -> indexes(plan));
    }

    /** The query with which a view is deployed. */
    default String query(QualifiedName view, ViewPlan plan) {
        return storageOf(plan)
                .map(storage -> storage.query(view, plan))
                .orElseGet(() -> ViewQuery.print(dialect(), plan));
    }

    /** What the command line runs on its own connection before it compares values with another database's. */
    default List<String> sessionForComparing() {
        return List.of();
    }

    /** What the command line tells the driver, so that connecting to this URL changes nothing. */
    default Map<String, String> connectionProperties(String url) {
        return Map.of();
    }
}
