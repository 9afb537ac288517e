package dev.rivetviews.internal.sql;

/**
 * A named query, which is read as a relation. The printer puts it in the statement's WITH clause, once however often it
 * is read. Two steps are the same only if they are one object.
 */
public final class NamedStep implements Sql {
    private final String name;
    private final Sql query;

    /** @param name a word for what its rows are. The printer numbers those that are repeated */
    public NamedStep(String name, Sql query) {
        this.name = name;
        this.query = query;
    }

    public String name() {
        return name;
    }

    public Sql query() {
        return query;
    }
}
