package dev.rivetviews.internal.backend;

/**
 * Facts about a warehouse that are not SQL.
 *
 * @param title its name in messages
 * @param productNames a regex for its JDBC product names and Liquibase short names, in lower case
 */
public record Traits(String title, String productNames, Commit commit, Defaults defaults) {
    /** When DDL is committed. */
    public enum Commit {
        WITH_TRANSACTION,
        EACH_STATEMENT
    }

    /** Which of a host's defaults go into a name that states none. */
    public enum Defaults {
        SCHEMA,
        CATALOG_AND_SCHEMA,
        /** Both, even if the host is set to leave them out: a connection has no current schema. */
        REQUIRED
    }

    /** For an ordinary database. */
    public Traits(String title, String productNames, Commit commit) {
        this(title, productNames, commit, Defaults.SCHEMA);
    }
}
