package dev.rivetviews.project.internal.audit;

import dev.rivetviews.internal.live.LenientRows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds the keys that the log spells in more than one way. A warehouse moves a filter on the key below the view's window,
 * so one that tells the spellings apart sees only some of a key's changes.
 */
final class SpellingCheck {
    private SpellingCheck() {}

    /** Empty if the key's types have one spelling for each value. */
    static Optional<Tally> of(AuditedLog log) {
        LenientRows rows = log.events(List.of());
        Map<String, String> spellings = new LinkedHashMap<>();
        log.log()
                .keysWithManySpellings()
                .forEach(column ->
                        spellings.put(column.name(), log.database().catalog().spelling(log.column(rows, column))));
        if (spellings.isEmpty()) {
            return Optional.empty();
        }
        String differ = spellings.values().stream()
                .map(spelling -> "MIN(" + spelling + ") <> MAX(" + spelling + ")")
                .collect(Collectors.joining(" OR "));
        List<String> items = new ArrayList<>(Tally.numbered(rows.key(), "key"));
        items.add(Tally.as(differ, "differ"));
        String perKey = rows.rows().body(items, "") + "\nGROUP BY " + String.join(", ", rows.key());
        return Optional.of(
                new Tally(
                        rows.rows().over(perKey),
                        Tally.helpers("key", rows.key().size()),
                        List.of(
                                Check.problem(
                                        "key-spellings",
                                        Tally.helper("differ"),
                                        "keys spelled in more than one way in "
                                                + String.join(" or ", spellings.keySet()),
                                        "A filter that tells the spellings apart can return an old or deleted row. Compare the key in its own type and collation, or load one spelling."))));
    }
}
