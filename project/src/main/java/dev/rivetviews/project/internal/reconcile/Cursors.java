package dev.rivetviews.project.internal.reconcile;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.backend.Traits;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.live.Warehouses;
import dev.rivetviews.internal.warehouse.Backends;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;

/** Streams results, which several drivers would otherwise hold in memory whole. */
final class Cursors {
    private static final int ROWS_PER_FETCH = 1_000;

    private final Queries queries;
    private final String product;
    private final boolean inTransaction;
    private final int fetchSize;

    Cursors(Queries queries) throws SQLException {
        this.queries = queries;
        DatabaseMetaData database = queries.connection().getMetaData();
        this.product = database.getDatabaseProductName();
        Optional<Warehouse> known = Warehouses.fromProductName(product);
        // Some drivers ignore the fetch size outside a transaction, and MySQL's streams only if it is MIN_VALUE.
        this.inTransaction = known.isPresent()
                ? Backends.of(known.get()).traits().commit() == Traits.Commit.WITH_TRANSACTION
                : database.supportsTransactions();
        this.fetchSize = database.getDriverName().startsWith("MySQL Connector") ? Integer.MIN_VALUE : ROWS_PER_FETCH;
        // Their TIMESTAMP is an instant, but is sent as a time in the session's zone.
        List<String> settings = product.matches("MySQL|MariaDB")
                ? List.of("SET time_zone = '+00:00'")
                : known.map(warehouse -> Backends.of(warehouse).traits().sessionForComparing())
                        .orElse(List.of());
        for (String setting : settings) {
            try (Statement statement = queries.connection().createStatement()) {
                statement.execute(setting);
            }
        }
    }

    boolean isSameProductAs(Cursors other) {
        return product.equals(other.product);
    }

    /** Each query has a transaction of its own, so it sees the latest rows, and holds no lock afterwards. */
    void read(String sql, Queries.ResultReader reader) throws SQLException {
        if (!inTransaction) {
            queries.stream(sql, fetchSize, reader);
            return;
        }
        Connection connection = queries.connection();
        connection.setAutoCommit(false);
        try {
            queries.stream(sql, fetchSize, reader);
        } finally {
            if (!connection.isClosed()) {
                connection.rollback();
                connection.setAutoCommit(true);
            }
        }
    }
}
