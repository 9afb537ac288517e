package dev.rivetviews.flyway;

import static dev.rivetviews.flyway.RivetDedupViewMigration.repeatable;
import static dev.rivetviews.flyway.RivetDedupViewMigration.versioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import java.lang.reflect.Proxy;
import java.sql.DriverManager;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.migration.JavaMigration;
import org.junit.jupiter.api.Test;

class JavaMigrationTest extends Project {
    static ViewDefinition keyed(String... key) {
        return ViewDefinition.builder()
                .tableName("orders")
                .primaryKey(key)
                .engine(Engine.POSTGRES)
                .build();
    }

    @Test
    void aScannedClassIsNamedAsFlywayNamesIt() {
        Flyway flyway =
                configure().locations("classpath:dev/rivetviews/flyway/scanned").load();

        assertThat(flyway.migrate().migrationsExecuted).isOne();
        assertThat(flyway.migrate().migrationsExecuted).isZero();

        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThat(history()).containsExactly("2 Wide key CUSTOM dev.rivetviews.flyway.scanned.V2__Wide_key");
    }

    @Test
    void anEditedDefinitionFailsValidation() {
        with(versioned("1.1", "all orders", keyed("id"))).migrate();

        assertThat(history()).containsExactly("1.1 all orders CUSTOM V1.1__all_orders");
        assertThatThrownBy(with(versioned("1.1", "all orders", keyed("tenant", "id")))::migrate)
                .hasMessageContaining("checksum mismatch");
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aRepeatableOneRunsWheneverItsDefinitionChanges() {
        assertThat(with(repeatable("orders", keyed("id"))).migrate().migrationsExecuted)
                .isOne();
        assertThat(with(repeatable("orders", keyed("id"))).migrate().migrationsExecuted)
                .isZero();
        with(repeatable("orders", keyed("tenant", "id"))).migrate();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        with(repeatable("orders", keyed("id"))).migrate();

        assertThat(orders()).isEqualTo(ROWS_BY_ID);
        assertThat(history()).hasSize(3).containsOnly("null orders CUSTOM R__orders");
    }

    @Test
    void aFileCanTakeTheJavaMigrationsPlace() {
        with(versioned("1", "all_orders", keyed("id"))).migrate();

        write("V1__all_orders.rivet.yaml", BY_ID);

        assertThat(flyway().migrate().migrationsExecuted).isZero();
    }

    @Test
    void anInvalidDefinitionNamesItsClass() {
        class V1__Keyless extends RivetDedupViewMigration {
            @Override
            protected ViewDefinition definition() {
                return keyed();
            }
        }

        assertThatThrownBy(with(new V1__Keyless())::migrate).hasMessageContainingAll("V1__Keyless", "primaryKey");
    }

    @Test
    void badNamesAreRefused() {
        class Orders extends RivetDedupViewMigration {
            @Override
            protected ViewDefinition definition() {
                return keyed("id");
            }
        }

        assertThatThrownBy(Orders::new)
                .hasMessageContainingAll("Orders: this is not a migration's name", "V2__orders or R__orders");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> versioned("latest", "orders", keyed("id")))
                .withMessageContaining("'latest' is not a version");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> repeatable(" ", keyed("id")))
                .withMessageContaining("blank");
    }

    @Test
    void aDataSourceLendsConnectionsForTheCommandAndNotForEachMigration() {
        int withoutViews = connectionsOpenedBy();
        IntStream.rangeClosed(1, 5).forEach(i -> write("V" + i + "__orders.rivet.yaml", BY_ID));

        // One after another: for the warehouse, for the history, and for the check of the stamps.
        assertThat(connectionsOpenedBy(versioned("6", "a", keyed("id")), versioned("7", "b", keyed("tenant", "id"))))
                .isEqualTo(withoutViews + 3);
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
    }

    private int connectionsOpenedBy(JavaMigration... migrations) {
        AtomicInteger opened = new AtomicInteger();
        DataSource counting = (DataSource) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DataSource.class}, (proxy, method, arguments) -> {
                    assertThat(method.getName()).isEqualTo("getConnection");
                    opened.incrementAndGet();
                    return DriverManager.getConnection(url, "sa", "");
                });
        Flyway.configure()
                .dataSource(counting)
                .locations("filesystem:" + folder)
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .resolvers(new RivetViewsResolver())
                .javaMigrations(migrations)
                .load()
                .migrate();
        return opened.get();
    }

    private Flyway with(JavaMigration migration) {
        return configure().javaMigrations(migration).load();
    }
}
