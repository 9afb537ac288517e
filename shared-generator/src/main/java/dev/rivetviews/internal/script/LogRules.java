package dev.rivetviews.internal.script;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.definition.QualifiedName;
import dev.rivetviews.internal.dialect.Identifiers;
import dev.rivetviews.internal.dialect.ViewId;
import dev.rivetviews.internal.ordering.LogKind;
import dev.rivetviews.internal.ordering.ViewPlan;
import dev.rivetviews.internal.warehouse.Backends;
import java.util.Optional;

/** What a view asks of its log apart from the types of columns. The preflight and printed SQL share these rules. */
public final class LogRules {
    public static final String OWN_LOG = "has the name of its own log. Use another viewName.";

    public static final String RIVETS_VIEW =
            "has the name of the view that rivet load replaces at every load. Use another viewName, or another schemaName.";

    private LogRules() {}

    /** Whether a view has the name under which rivet keeps a view of its own, beside the log. */
    public static boolean isRivetsView(QualifiedName view, ViewPlan plan, Warehouse warehouse) {
        Identifiers names = Backends.of(warehouse).dialect().names();
        Name log = plan.log().name();
        return RivetTarget.loads(warehouse)
                && baseOf(log.text(), plan.kind())
                        .map(base -> ViewId.of(plan.log().sibling(new Name(base, log.quoted())), names))
                        .filter(ViewId.of(view, names)::equals)
                        .isPresent();
    }

    /** Whether a view without a list must find all of rivet's meta columns, although it reads none of them. */
    public static boolean hidesUnreadMetaColumns(ViewPlan plan) {
        return !plan.pinned() && plan.kind().isRivets() && !plan.kind().hasDeletes();
    }

    public static String lacksMetaColumns(String log) {
        return "the log " + log
                + " lacks rivet's meta columns __op, __pos and __seq. For such a log, list the data columns under columns.";
    }

    /** A column that the view does not read, but without which the log may have no deletes. */
    public static Optional<Name> deleteMarker(ViewPlan plan) {
        return plan.kind().diagnostics().deleteMarker().filter(marker -> plan.pinned());
    }

    /** Ends the message for a log without that column. */
    public static String acceptingNoDeleteMarker() {
        return " If the log does get its deletes, or the source has none, add accept: [no-delete-marker].";
    }

    public static String reservedColumn(String log) {
        return "the log " + log
                + " has a column with a name that the view needs for itself. List the columns under columns, without ";
    }

    /**
     * Where rivet's base_buffer layout would have its table. In that layout the log holds only the changes since the
     * last compaction. Beside a full log, the name belongs to a view.
     */
    public static Optional<String> baseOf(String log, LogKind kind) {
        int suffixAt = log.length() - Names.LOG_SUFFIX.length();
        return kind.isRivets() && suffixAt > 0 && log.substring(suffixAt).equalsIgnoreCase(Names.LOG_SUFFIX)
                ? Optional.of(log.substring(0, suffixAt))
                : Optional.empty();
    }

    public static String onlyABuffer(String base, String log) {
        return base + " is a table, so " + log
                + " looks like the buffer of rivet's base_buffer layout, and a view over it would show only recent changes. Load with layout: log_view, or read the table instead. If the log does hold every change, add accept: [log-is-buffer].";
    }
}
