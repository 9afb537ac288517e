package dev.rivetviews.project.internal.plan;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.rivetviews.project.internal.history.NewMigration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * One view's next migration.
 *
 * @param view its name in reports
 * @param oldDdl empty for a new view
 */
public record PlannedChange(
        String view,
        Action action,
        List<Difference> differences,
        NewMigration migration,
        Supplier<String> oldDdl,
        Supplier<String> newDdl) {
    private static final int CONTEXT_LINES = 3;

    public enum Action {
        CREATE,
        REPLACE,
        DROP
    }

    public boolean isBreaking() {
        return differences.stream().anyMatch(Difference::breaking);
    }

    /** Whether the definition stays the same, and only its SQL is another release's. */
    public boolean isOutdated() {
        return differences.get(0).word().equals(Corrections.WORD);
    }

    public String summary() {
        return differences.stream().map(Difference::summary).collect(Collectors.joining(", "));
    }

    /** The unified diff of the DDL. Empty if only the location, the log's creation or the release changes. */
    public List<String> diff() {
        List<String> before = oldDdl.get().lines().toList();
        List<String> after = newDdl.get().lines().toList();
        return before.equals(after)
                ? List.of()
                : UnifiedDiffUtils.generateUnifiedDiff(
                        "before", migration.fileName(), before, DiffUtils.diff(before, after), CONTEXT_LINES);
    }
}
