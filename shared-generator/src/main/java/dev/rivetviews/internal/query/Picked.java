package dev.rivetviews.internal.query;

import dev.rivetviews.internal.sql.Sql;
import java.util.Map;

/**
 * The rows that a view shows.
 *
 * @param added each column that the view adds to the data, by its name
 */
record Picked(LogValues values, Map<String, Sql> added) {}
