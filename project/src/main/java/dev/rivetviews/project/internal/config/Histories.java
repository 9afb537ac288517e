package dev.rivetviews.project.internal.config;

import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Names;
import dev.rivetviews.internal.dialect.Identifiers;
import dev.rivetviews.internal.dialect.ViewId;
import dev.rivetviews.internal.yaml.Node;
import dev.rivetviews.project.internal.change.WrittenChange;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An entry with {@code history: true} adds a view beside the plain view of its table, and takes that one's keys. */
final class Histories {
    private final Node.Mapping defaults;
    private final Identifiers names;
    private final Map<String, List<Declaration>> plainByTable;

    Histories(Node.Mapping defaults, Identifiers names, List<Declaration> plain) {
        this.defaults = defaults;
        this.names = names;
        this.plainByTable = plain.stream().collect(Collectors.groupingBy(view -> table(view.over(defaults))));
    }

    /**
     * One history for each log of the entry's table. Empty if the table has no plain view, or the entry names another
     * log.
     */
    List<Declaration> of(Node.Mapping entry) {
        String table = table(new WrittenChange(entry));
        List<Declaration> namesakes = table.isEmpty() ? List.of() : plainByTable.getOrDefault(table, List.of());
        Map<ViewId, Declaration> byLog = new LinkedHashMap<>();
        namesakes.stream()
                .filter(view -> log(view).equals(log(view.withHistory(entry))))
                .sorted(Comparator.comparing(
                        view -> view.entry().get(Key.VIEW_NAME.text()).isPresent()))
                .forEach(view -> byLog.putIfAbsent(log(view), view.withHistory(entry)));
        return List.copyOf(byLog.values());
    }

    private ViewId log(Declaration view) {
        WrittenChange keys = view.over(defaults);
        return ViewId.of(
                keys.location().log(keys.text(Key.CHANGES_TABLE_NAME).orElseGet(() -> Names.defaultLog(table(keys)))),
                names);
    }

    /**
     * The table's name, normalised. A history that failed to find its plain view would not inherit that view's masks.
     */
    private String table(WrittenChange view) {
        return view.text(Key.TABLE_NAME)
                .map(ImportedView.isFolded(names) ? ImportedView::anyCase : ImportedView::folded)
                .orElse("");
    }
}
