package dev.rivetviews.internal.query;

import static dev.rivetviews.internal.sql.Sqls.column;

import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.sql.NamedStep;
import dev.rivetviews.internal.sql.Select;
import dev.rivetviews.internal.sql.Sql;
import java.util.List;
import java.util.Map;

/** A view's query, stage by stage: scan, key and rank, pick, map columns. It works on every warehouse. */
public final class ViewQuery {
    private ViewQuery() {}

    public static String print(Dialect dialect, ViewPlan plan) {
        return Printer.print(dialect, of(LogScan.of(dialect, plan).changes()));
    }

    public static Select of(LogValues changes) {
        Ranking ranking = new Ranking(changes);
        Picked picked = changes.plan().history() ? Versions.pick(changes, ranking) : Latest.pick(changes, ranking);
        return new Projection(picked, ranking.key()).select();
    }

    /** The last stage alone, over a query that gives the delete flag and the log's columns of each key's latest row. */
    public static Select mapped(Dialect dialect, ViewPlan plan, Sql latest) {
        Layers rows = new Layers(dialect, Layers.Checks.FAILING, new NamedStep("latest", latest), List.of());
        Map<String, Sql> flag = Map.of(Names.DELETE_FLAG, column(Name.of(Names.DELETE_FLAG)));
        return new Projection(new Picked(new LogValues(plan, rows), flag), List.of()).select();
    }
}
