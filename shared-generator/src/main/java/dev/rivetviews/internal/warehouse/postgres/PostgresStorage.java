package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.ddl.OwnedObject;
import dev.rivetviews.internal.ddl.Storage;
import dev.rivetviews.internal.definition.Doubt;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Gap;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.problem.Problem;
import dev.rivetviews.internal.query.LogFacts;
import dev.rivetviews.internal.query.StoredQuery;
import dev.rivetviews.internal.sql.Sqls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A table that statement triggers on the log keep current, in the loader's own transaction. */
final class PostgresStorage implements Storage {
    /** The role of the function that says why the table cannot be trusted. */
    static final String FAULT = "fault";

    private static final PostgresDialect DIALECT = new PostgresDialect();
    private static final String OLD = Names.HELPER_PREFIX + "removed";
    private static final String NEW = Names.HELPER_PREFIX + "added";
    private static final String EACH_STATEMENT = " FOR EACH STATEMENT";

    /** Logical replication fires row triggers alone. One with a transition table also keeps the log from becoming a partition. */
    private static final List<Trigger> TRIGGERS = List.of(
            new Trigger("lock", "BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE", EACH_STATEMENT),
            new Trigger("insert", "AFTER INSERT", " REFERENCING NEW TABLE AS " + NEW + EACH_STATEMENT),
            new Trigger(
                    "update",
                    "AFTER UPDATE",
                    " REFERENCING OLD TABLE AS " + OLD + " NEW TABLE AS " + NEW + EACH_STATEMENT),
            new Trigger("delete", "AFTER DELETE", " REFERENCING OLD TABLE AS " + OLD + EACH_STATEMENT),
            new Trigger("truncate", "AFTER TRUNCATE", EACH_STATEMENT),
            new Trigger("replicated", "AFTER INSERT OR UPDATE OR DELETE", " FOR EACH ROW"),
            new Trigger(
                    "unattached", "AFTER DELETE", " REFERENCING OLD TABLE AS " + OLD + " FOR EACH ROW WHEN (false)"));

    private record Trigger(String role, String when, String how) {}

    @Override
    public Price price() {
        return Price.NONE;
    }

    @Override
    public List<Problem> check(ViewPlan plan) {
        return plan.indexed()
                ? List.of(
                        Key.STORED.problem(
                                "cannot serve a view with index: true, whose index it would never read. Remove one of the two."))
                : List.of();
    }

    /** The log is named so that the view depends on it, as the plain one does. */
    @Override
    public String query(QualifiedName view, ViewPlan plan) {
        String fault = DIALECT.quote(Storage.beside(view, DIALECT, FAULT)) + "(" + log(plan) + ")";
        return new StoredQuery(DIALECT, plan)
                .read(
                        Sqls.table(Storage.beside(view, DIALECT, "rows")),
                        Sqls.raw("(SELECT " + fault + "::boolean IS NULL)"));
    }

    /** Each statement is a {@link PostgresTemplate}. The first two can be made while the old result is still read. */
    @Override
    public List<OwnedObject> owned(QualifiedName view, ViewPlan plan) {
        PostgresMaintenance maintenance = new PostgresMaintenance(plan);
        String log = DIALECT.quote(plan.log());
        String columns = plan.readsAllColumns()
                ? "*"
                : plan.namedColumns().stream().map(DIALECT::quote).distinct().collect(Collectors.joining(", "))
                        + new LogFacts(DIALECT, plan)
                                .optionalClock()
                                .map(clock -> Gap.of("and clock"))
                                .orElse("");
        Map<String, String> statements = Map.of(
                "add",
                maintenance.add(NEW),
                "forget",
                maintenance.forget(OLD),
                "recompute",
                maintenance.recompute(OLD),
                "settle",
                maintenance.settle(),
                "leniently",
                maintenance.addLeniently(),
                "log",
                log(plan),
                "policies",
                plan.accepts(Doubt.ROW_SECURITY) ? "row_security_active(log)" : "c.relrowsecurity",
                "triggers",
                String.valueOf(TRIGGERS.size()));
        Map<String, String> sql = new LinkedHashMap<>();
        sql.put("log", "CREATE VIEW " + PostgresMaintenance.LOG + " AS SELECT " + columns + " FROM ONLY " + log);

        // The free space lets most new versions of a row stay on its page, which spares the index.
        sql.put(
                "rows",
                "CREATE TABLE " + PostgresMaintenance.ROWS + " WITH (fillfactor = 80) AS\n" + maintenance.fill());
        sql.put(
                "state",
                "CREATE TABLE " + PostgresTemplate.OWN + "_state AS SELECT ''::text AS writer, ''::text AS fault");
        sql.put("keep", PostgresTemplate.resource("stored-keep", statements));
        sql.put(FAULT, PostgresTemplate.resource("stored-fault", statements));

        List<OwnedObject> owned = new ArrayList<>();
        sql.forEach((role, create) -> {
            QualifiedName name = Storage.beside(view, DIALECT, role);
            OwnedObject.Kind kind =
                    create.startsWith("CREATE FUNCTION") ? OwnedObject.Kind.FUNCTION : OwnedObject.Kind.TABLE;
            owned.add(OwnedObject.storing(kind, name.name(), name, create));
        });
        for (Trigger trigger : TRIGGERS) {
            Name name = Storage.beside(view, DIALECT, trigger.role()).name();
            String create = "CREATE TRIGGER " + name.text() + PostgresTemplate.SCHEMA_TAG + " " + trigger.when()
                    + " ON " + log + trigger.how() + " EXECUTE FUNCTION " + PostgresTemplate.OWN + "_keep()";
            owned.add(OwnedObject.storing(OwnedObject.Kind.TRIGGER, name, plan.log(), create));
        }
        return owned;
    }

    private static String log(ViewPlan plan) {
        return DIALECT.literal(DIALECT.quote(plan.log())) + "::regclass";
    }
}
