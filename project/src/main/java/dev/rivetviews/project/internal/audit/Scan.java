package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.catalog.Queries;
import java.sql.SQLException;
import java.util.List;

/** One pass over a log, with whatever further queries its findings need. */
interface Scan {
    /** The query that {@link #run} always sends. */
    String query();

    List<AuditFinding> run(Queries queries) throws SQLException;
}
