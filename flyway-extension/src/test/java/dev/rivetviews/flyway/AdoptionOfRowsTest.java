package dev.rivetviews.flyway;

import static dev.rivetviews.flyway.JavaMigrationTest.keyed;
import static dev.rivetviews.flyway.RivetDedupViewMigration.repeatable;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

/** History rows whose checksums are not those of their definitions, as 0.1 and 0.2 wrote them. */
class AdoptionOfRowsTest extends Project {
    private void makeTheRowsOld() {
        execute("UPDATE \"flyway_schema_history\" SET \"checksum\" = \"installed_rank\","
                + " \"script\" = REGEXP_REPLACE(\"script\", ' .rivet-views .*', '') WHERE \"type\" = 'CUSTOM'");
    }

    private List<String> checksums() {
        return rows("SELECT \"checksum\" FROM \"flyway_schema_history\" ORDER BY \"installed_rank\"");
    }

    @Test
    void aNewRowHoldsTheFingerprintOfTheViewsStamp() {
        write("V1__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        flyway().repair();

        String script = flyway().info().current().getScript();
        assertThat(script).matches("V1__orders.rivet.yaml \\(rivet-views fingerprint=[0-9a-f]{64}\\)");
        assertThat(rows("SELECT remarks FROM information_schema.views WHERE table_name = 'ORDERS_CURRENT'")
                        .get(0))
                .contains(script.substring(script.indexOf("fingerprint="), script.length() - 1));
    }

    @Test
    void aRepeatableRunsAgainOnlyWhenItIsEdited() {
        String name = "R__orders.rivet.yaml";
        write(name, BY_ID);
        Flyway flyway = flyway();
        flyway.migrate();
        makeTheRowsOld();
        List<String> checksums = checksums();

        assertThat(flyway.migrate().migrationsExecuted).isZero();
        flyway.repair();
        assertThat(flyway.migrate().migrationsExecuted).isZero();
        assertThat(checksums()).isEqualTo(checksums);

        write(name, BY_TENANT_AND_ID);
        assertThat(flyway.migrate().migrationsExecuted).isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        write(name, BY_ID);
        assertThat(flyway.migrate().migrationsExecuted).isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_ID);
    }

    @Test
    void aRepeatableThatAnOldInstanceRanAgainIsNotTakenOnTrust() {
        String name = "R__orders.rivet.yaml";
        write(name, BY_TENANT_AND_ID);
        flyway().migrate();
        write(name, BY_ID);
        flyway().migrate();
        execute("UPDATE \"flyway_schema_history\" SET \"checksum\" = 1, \"script\" = '" + name
                + "' WHERE \"installed_rank\" = " + flyway().info().current().getInstalledRank());
        execute("COMMENT ON VIEW orders_current IS 'rivet-views format=1 fingerprint=" + "0".repeat(64) + "'");

        write(name, BY_TENANT_AND_ID);
        assertThat(flyway().migrate().migrationsExecuted).isOne();
        assertThat(orders()).isEqualTo(ROWS_BY_TENANT_AND_ID);
        assertThat(flyway().migrate().migrationsExecuted).isZero();
    }

    @Test
    void oneInstanceReadsTheHistoryAnewForEachCommand() {
        Flyway flyway =
                configure().javaMigrations(repeatable("orders", keyed("id"))).load();
        flyway.migrate();
        makeTheRowsOld();

        assertThat(flyway.migrate().migrationsExecuted).isZero();
    }

    @Test
    void theHistoryIsFoundInASchemaThatInitSqlChooses() {
        execute("CREATE SCHEMA app");
        createLog("app.orders__changes");
        write("V1__orders.rivet.yaml", BY_ID);
        Flyway flyway = configure().initSql("SET SCHEMA app").load();
        flyway.migrate();
        execute("SET SCHEMA app");
        makeTheRowsOld();

        assertThat(flyway.migrate().migrationsExecuted).isZero();
        assertThat(history()).singleElement().asString().contains("adopted=");
    }

    @Test
    void aUserWhoMayNotUpdateTheHistoryStillDeploys() {
        write("V1__orders.rivet.yaml", BY_ID);
        flyway().migrate();
        makeTheRowsOld();
        execute("CREATE USER reader PASSWORD ''; GRANT SELECT ON SCHEMA public TO reader");

        assertThat(configure().dataSource(url, "reader", "").load().migrate().success)
                .isTrue();
        assertThat(warnings).singleElement().asString().contains("could not be adopted");
    }
}
