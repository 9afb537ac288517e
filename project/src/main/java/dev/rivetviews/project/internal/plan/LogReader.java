package dev.rivetviews.project.internal.plan;

import dev.rivetviews.internal.live.Adoption;
import dev.rivetviews.internal.live.LogColumns;
import dev.rivetviews.project.internal.change.WrittenChange;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks at the logs in the warehouse. */
public interface LogReader {
    /** Throws {@link InvalidInputException} if the log is not there. */
    List<LogColumns.Found> columns(WrittenChange view) throws SQLException;

    /** All of the log's columns, its own included. Empty if the log is not there, or its location has no value. */
    List<String> columnNames(WrittenChange view) throws SQLException;

    /** Throws {@link InvalidInputException} if the preflight would refuse this view for its log's columns. */
    void check(WrittenChange view, Consumer<String> warn) throws SQLException;

    /** See {@link Adoption#find}. Also empty if the view's location has no value. */
    Optional<Adoption> adoption(WrittenChange view, boolean unheardOf) throws SQLException;

    /** Whether the command itself names the database. A variable may have been left pointing at another one. */
    boolean isExplicit();
}
