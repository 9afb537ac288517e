package dev.rivetviews.liquibase.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import liquibase.changelog.ChangeLogParameters;
import liquibase.changelog.ChangeSet;
import liquibase.changelog.DatabaseChangeLog;
import liquibase.database.Database;
import liquibase.database.DatabaseFactory;
import liquibase.database.core.UnsupportedDatabase;
import liquibase.parser.core.yaml.YamlChangeLogParser;
import liquibase.resource.DirectoryResourceAccessor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UpdateTest extends Project {
    private static final String STALE = create("gone");

    @Test
    void eachVersionReplacesTheViewAndASecondRunDoesNothing() throws Exception {
        changeLog(changeSet("1", create("id")), changeSet("2", create("tenant, id")), changeSet("3", create("id")));
        for (List<String> expected : List.of(BY_ID, BY_BOTH, BY_ID)) {
            run("updateCount", "count", 1);
            assertThat(values()).isEqualTo(expected);
        }
        execute("DROP VIEW orders_current");
        run("update");

        assertThat(views()).isEmpty();
        assertThat(warnings()).singleElement().asString().contains("ORDERS_CURRENT: missing");
        assertThat(history("description"))
                .hasSize(3)
                .element(1)
                .isEqualTo("createRivetDedupView viewName=orders_current, engine=postgres, primaryKey=(tenant, id)");
    }

    @ParameterizedTest
    @CsvSource({"[id], [tenant]", "postgres, mysql", "'orders,', 'orders, schemaName: public,'"})
    void anEditFailsValidation(String from, String to) throws Exception {
        changeLog(changeSet("1", create("id")));
        run("update");
        changeLog(changeSet("1", create("id").replace(from, to)));
        assertThatThrownBy(() -> run("validate"))
                .hasMessageContainingAll("changelog.yaml::1::me was: 9:", "but is now");
    }

    @Test
    void runOnChangeFollowsEachEdit() throws Exception {
        for (String key : List.of("id", "tenant", "id")) {
            changeLog(changeSet("1", create(key), "runOnChange: true"));
            run("update");
            assertThat(values()).isEqualTo(key.equals("id") ? BY_ID : BY_TENANT);
        }
        assertThat(history("exectype")).containsExactly("RERAN");
    }

    @Test
    void everyCommandComputesOneChecksum() throws Exception {
        changeLog(changeSet("1", create("id"), "runOnChange: true", "validCheckSum: ANY"));
        run("calculateChecksum", "changesetIdentifier", "changelog.yaml::1::me");
        String checksum = results.getResult("checksumResult").toString();

        assertThat(run("updateSql")).contains(checksum);
        assertThat(run("changelogSyncSql")).contains(checksum);
        run("update");
        assertThat(history("md5sum")).containsExactly(checksum);
        run("clearChecksums");
        run("update");
        assertThat(history("md5sum")).containsExactly(checksum);
        url = offline("h2") + "&outputLiquibaseSql=true";
        assertThat(run("updateSql", "defaultSchemaName", "elsewhere")).contains(checksum);
    }

    @Test
    void aChangelogParsedWithoutADatabaseStoresTheUsualChecksum() throws Exception {
        changeLog(changeSet("1", create("id")));
        DatabaseChangeLog parsed = new YamlChangeLogParser()
                .parse(changeLog, new ChangeLogParameters(), new DirectoryResourceAccessor(folder));
        run("update", "databaseChangelog", parsed);
        assertThat(parsed.getChangeSets().get(0).getExecType()).isEqualTo(ChangeSet.ExecType.EXECUTED);

        run("calculateChecksum", "changesetIdentifier", "changelog.yaml::1::me");
        assertThat(history("md5sum"))
                .containsExactly(results.getResult("checksumResult").toString());
    }

    @Test
    void printedSqlHasTheSameEffectAndNeedsNoLogYet() throws Exception {
        execute("ALTER TABLE orders__changes RENAME TO staged");
        changeLog(changeSet("1", "{sql: CREATE TABLE orders__changes AS SELECT * FROM staged}," + create("tenant")));
        run("validate");
        String sql = run("updateSql");
        assertThat(views()).isEmpty();
        assertThat(sql).doesNotContain("WARNING", "not run");

        execute(sql.replaceAll(
                "(?m)^CREATE TABLE PUBLIC.DATABASECHANGELOG", "CREATE TABLE IF NOT EXISTS PUBLIC.DATABASECHANGELOG"));
        assertThat(values()).isEqualTo(BY_TENANT);
        assertThat(run("status")).contains("is up to date");
    }

    @Test
    void printedSqlAssertsThePreflightUnlessALaterChangeSupersedesIt() throws Exception {
        String cutByText = changeSet("1", create("id", "sinceColumn: __op", "sinceValue: 2"));
        changeLog(cutByText);
        assertThatThrownBy(() -> execute(run("updateSql")))
                .message()
                .matches("(?s)rivet-views: [^\\n]*text does not compare.*");
        assertThat(views()).isEmpty();

        changeLog(cutByText, changeSet("2", create("id")));
        assertThat(run("updateSql")).doesNotContain("sinceValue is a number");

        changeLog(changeSet("1", create("id", "viewName: ORDERS__CHANGES")));
        assertThatThrownBy(() -> run("updateSql")).hasMessageContainingAll("own log", "::1::me");
    }

    @Test
    void aSupersededChangeInPrintedSqlShowsReadersNothingThatTheLastDoesNotAskFor() throws Exception {
        execute("CREATE VIEW orders_current AS SELECT v FROM orders__changes");
        changeLog(changeSet("1", create("tenant")), changeSet("2", create("id")));
        assertThatThrownBy(() -> execute(run("updateSql")))
                .message()
                .matches("(?s)rivet-views: [^\\n]*would gain the columns.*");
        assertThat(values()).containsExactly("a", "b", "c", "d");

        execute("UPDATE databasechangeloglock SET locked = FALSE");
        changeLog(
                changeSet("1", create("tenant")), changeSet("2", create("id", "columns: [id, v], tombstones: hidden")));
        execute(run("updateSql"));
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void thePreflightSeesWhatEarlierChangesDid() throws Exception {
        changeLog(changeSet("1", "{sql: ALTER TABLE orders__changes ALTER COLUMN id RENAME TO k}," + create("k")));
        run("update");
        assertThat(values()).isEqualTo(BY_ID);
    }

    @Test
    void theDefaultSchemaHoldsViewAndLog() throws Exception {
        execute("CREATE SCHEMA app; CREATE TABLE app.orders__changes AS SELECT * FROM orders__changes WHERE id = 2");
        changeLog(changeSet("1", create("id")));
        run("update", "defaultSchemaName", "app");
        assertThat(query("SELECT v FROM app.orders_current")).containsExactly("d");
    }

    @Test
    void modifySqlApplies() throws Exception {
        changeLog(
                changeSet(
                        "1",
                        create("id"),
                        "modifySql: [{replace: {replace: orders_current, with: other}}, {replace: {replace: ORDERS_CURRENT, with: OTHER}}]"));
        run("update");
        assertThat(views()).containsExactly("OTHER");
    }

    @Test
    void aMissingColumnStopsTheUpdate() throws Exception {
        changeLog(changeSet("1", STALE), changeSet("2", create("id", "viewName: another")));
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("changelog.yaml::1::me", "no column GONE");
        assertThat(history("id")).isEmpty();
    }

    @Test
    void aSupersededChangeIsSkippedWithAWarningAndANote() throws Exception {
        write("later.yaml", yaml(changeSet("2", create("id", "viewName: ORDERS_CURRENT", "schemaName: public"))));
        changeLog(changeSet("1", STALE, "comment: mine"), "include: {file: later.yaml}");
        run("update");

        assertThat(values()).isEqualTo(BY_ID);
        assertThat(warnings()).singleElement().asString().contains("changelog.yaml::1::me", "no column GONE");
        assertThat(notes()).containsExactly("[change 1 skipped: superseded]mine", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "context: test",
                "labels: later",
                "dbms: postgresql",
                "ignore: true",
                "failOnError: false",
                "preConditions: [{onFail: MARK_RAN}, {tableExists: {tableName: nowhere}}]"
            })
    void aChangesetThatMayNotRunSupersedesNothing(String attribute) throws Exception {
        changeLog(changeSet("1", STALE), changeSet("2", create("id"), attribute));
        assertThatThrownBy(() -> run("update", "contextFilter", "prod", "labelFilter", "!later"))
                .hasMessageContainingAll("changelog.yaml::1::me", "no column GONE");
        assertThat(history("id")).isEmpty();
    }

    @Test
    void anIgnoredIncludeSupersedesNothing() throws Exception {
        write("later.yaml", yaml(changeSet("2", create("id"))));
        changeLog(changeSet("1", STALE), "include: {file: later.yaml, ignore: true}");
        assertThatThrownBy(() -> run("update")).hasMessageContaining("no column GONE");
    }

    @ParameterizedTest
    @CsvSource({
        "postgresql, '', DO $",
        "snowflake, '', COPY GRANTS",
        "duckdb, '', EXCLUDE",
        "bigquery, 'warehouse: bigquery', `app.orders_current`",
        "unheardof, 'warehouse: bigquery', `app.orders_current`",
        "bigquery, '', `app.orders_current`"
    })
    void offlineUrlsPrintTheirDialect(String database, String warehouse, String expected) throws Exception {
        url = offline(database);
        changeLog(changeSet("1", create("id", "schemaName: app", warehouse)));
        assertThat(run("updateSql")).contains(expected);
    }

    @Test
    void aDatabaseThatCallsItselfBigQueryIsDetected() throws Exception {
        Database bigQuery = new BigQuery();
        bigQuery.setConnection(
                DatabaseFactory.getInstance().openConnection(offline("anything"), null, null, null, null));
        bigQuery.setDefaultCatalogName("my-project");
        bigQuery.setDefaultSchemaName("app");
        url = null;
        changeLog(changeSet("1", create("id")));
        assertThat(run("updateSql", "database", bigQuery)).contains("`my-project.app.orders_current`");
    }

    @Test
    void aWarehouseThatContradictsTheDatabaseOrIsUnknownIsRefused() throws Exception {
        changeLog(changeSet("1", create("id", "warehouse: snowflake")));
        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("warehouse:", "snowflake", "::1::me");
        url = offline("mysql");
        assertThatThrownBy(() -> run("updateSql"))
                .hasMessageContainingAll("the database is 'mysql'", "dbms", "::1::me");
    }

    private String offline(String database) {
        return "offline:" + database + "?changeLogFile=" + folder.resolve("history.csv");
    }

    private static final class BigQuery extends UnsupportedDatabase {
        @Override
        public String getShortName() {
            return "bigquery";
        }

        @Override
        public String getDefaultCatalogName() {
            return defaultCatalogName;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"runOnChange: false", "runOnChange: true"})
    void aChangesetThatWouldOverruleALaterOneIsRefused(String attribute) throws Exception {
        String later = changeSet("2", create("tenant"), attribute);
        changeLog(later);
        run("update");
        changeLog(changeSet("1", create("id")), later);

        for (String command : List.of("update", "updateSql")) {
            assertThatThrownBy(() -> run(command)).hasMessageContainingAll("::1::me", "::2::me", "new database");
        }
        assertThat(values()).isEqualTo(BY_TENANT);

        changeLog(changeSet("1", create("tenant")), later);
        run("update");
        changeLog(
                changeSet("0", create("id")),
                changeSet("1", create("tenant")),
                later,
                changeSet("3", create("tenant, id")));
        run("update");
        assertThat(values()).isEqualTo(BY_BOTH);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aChangesetThatRunsAgainIsRefusedUnlessAnotherFollowsIt() throws Exception {
        String first = changeSet("1", create("id"), "runAlways: true");
        String second = changeSet("2", create("tenant"));
        changeLog(first);
        run("update");
        changeLog(first, second);
        run("update");
        assertThat(warnings()).isEmpty();

        assertThatThrownBy(() -> run("update")).hasMessageContainingAll("::1::me", "::2::me");
        assertThat(values()).isEqualTo(BY_TENANT);
    }
}
