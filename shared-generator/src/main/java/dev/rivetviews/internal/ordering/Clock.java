package dev.rivetviews.internal.ordering;

import dev.rivetviews.internal.definition.Source;

/**
 * Where a producer puts its own time of a change.
 *
 * @param source a column that is no path may be missing from the log
 * @param inMillis whether it counts milliseconds since 1970. If not, it is a timestamp or ISO text
 */
public record Clock(Source source, boolean inMillis) {}
