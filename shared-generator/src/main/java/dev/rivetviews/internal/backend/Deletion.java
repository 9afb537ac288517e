package dev.rivetviews.internal.backend;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.Queries;
import dev.rivetviews.internal.catalog.StoredName;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.Dialect;
import dev.rivetviews.internal.dialect.Printer;
import dev.rivetviews.internal.dialect.SqlText;
import dev.rivetviews.internal.query.Layers;
import dev.rivetviews.internal.sql.Select;
import java.sql.SQLException;
import java.util.List;

/** How one warehouse deletes rows from a log, in one statement. The log is always {@link Layers#ALIAS}. */
public interface Deletion {
    /**
     * How the warehouse differs from others in small ways.
     *
     *
     * @param reportsCount whether the driver says how many rows a delete removed
     * @param queriesCatalog whether lookups read the catalog when they run. If not, they hold what it said when they were made
     */
    record Habits(boolean reportsCount, boolean queriesCatalog) {}

    default Habits habits() {
        return new Habits(true, true);
    }

    /**
     * The best identity that a row of this log has.
     *
     * @param deciding the columns on which it depends whether a row goes
     * @param columns all of the log's
     */
    RowId rowId(List<Name> deciding, List<LiveColumn> columns);

    /**
     * All that the catalog shows of a log, or of a view of it. In doubt, an object counts as a reader.
     *
     * @param own the project's views over the log, of which there is at least one. Where no one list has all objects,
     *     those beside these and the table are enough
     */
    List<Lookup> lookups(Queries queries, StoredName table, List<StoredName> own) throws SQLException;

    /**
     * A statement that deletes all of these rows or none.
     *
     * @param rows a query for the ids of the rows that go
     * @param guard a query that gives 0 or fails
     */
    default String delete(Dialect dialect, String log, RowId id, Select rows, String guard) {
        return "DELETE FROM " + log + " AS " + Layers.ALIAS + "\nWHERE " + SqlText.subquery(guard) + " = 0\nAND "
                + id.isIn(dialect, Printer.print(dialect, rows));
    }
}
