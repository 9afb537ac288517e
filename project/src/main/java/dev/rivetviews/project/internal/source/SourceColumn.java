package dev.rivetviews.project.internal.source;

/**
 * A column of the source, as its driver describes it.
 *
 * @param zoned whether it holds an instant, although its JDBC type is a plain timestamp
 * @param streamed false for a generated column that the source leaves out of its stream of changes
 */
public record SourceColumn(
        String name, int jdbcType, String typeName, int size, int scale, boolean zoned, boolean streamed) {}
