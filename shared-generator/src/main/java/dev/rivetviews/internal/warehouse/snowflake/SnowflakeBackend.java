package dev.rivetviews.internal.warehouse.snowflake;

import dev.rivetviews.internal.backend.Backend;
import dev.rivetviews.internal.backend.Deletion;
import dev.rivetviews.internal.backend.Rules;
import dev.rivetviews.internal.backend.Traits;
import dev.rivetviews.internal.catalog.Catalog;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.TableSql;
import dev.rivetviews.internal.ddl.Statements;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.ordering.ViewPlan;
import java.util.List;
import java.util.Optional;

/** Snowflake. */
public final class SnowflakeBackend implements Backend, Rules {
    @Override
    public Traits traits() {
        return new Traits("Snowflake", "snowflake.*", Traits.Commit.EACH_STATEMENT, Traits.Defaults.CATALOG_AND_SCHEMA);
    }

    @Override
    public Dialect dialect() {
        return new SnowflakeDialect();
    }

    @Override
    public Statements statements() {
        return new SnowflakeStatements();
    }

    @Override
    public Optional<Deletion> deletion() {
        return Optional.of(new SnowflakeDeletion());
    }

    @Override
    public Optional<Storage> storage() {
        return Optional.of(new SnowflakeStorage());
    }

    @Override
    public TableSql describe(QualifiedName table, List<Name> columns) {
        return SnowflakeTypes.describe(table);
    }

    @Override
    public Catalog catalog(Queries queries) {
        return new SnowflakeCatalog(queries);
    }

    @Override
    public Rules rules() {
        return this;
    }

    @Override
    public List<String> warnings(QualifiedName view, ViewPlan plan) {
        return plan.pinned()
                ? List.of()
                : List.of(
                        view
                                + " lists no columns, so on Snowflake it stops working when its log gains one. List them under columns, or pin them with 'rivet-views generate --url'.");
    }
}
