package dev.rivetviews.project.internal.config;

import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.dialect.Identifiers;
import dev.rivetviews.internal.problem.Problem;
import dev.rivetviews.internal.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What rivet.yaml says about one log. Its faults count only if the project does not exclude or override it.
 *
 * @param keys definition keys, at their positions in rivet.yaml
 * @param faults what is wrong however the project overrides it
 * @param missing why rivet.yaml gives no value for a key that its mode needs
 * @param autoKey whether the key is that of the source's table, which is not known of a query
 * @param buffered why the log cannot carry a view
 */
record ImportedView(
        String export,
        String table,
        Node.Mapping keys,
        List<Problem> faults,
        Map<Key, Problem> missing,
        boolean autoKey,
        Optional<Problem> buffered,
        List<String> warnings) {
    /** Normalises a table's name, so that names which lead to the same log are equal. */
    static String folded(String table) {
        return Name.of(table).text().replace('.', '_');
    }

    /** The same, whatever the letter case. */
    static String anyCase(String table) {
        return Name.exact(folded(table)).looseIdentity();
    }

    /**
     * Whether a key may be looked up in the source. It may not with {@code pk: none}, which says that there is no key.
     */
    boolean leavesKeyOpen() {
        return faults.isEmpty() && (autoKey || !missing.containsKey(Key.PRIMARY_KEY));
    }

    /** Whether letter case does not tell two unquoted names of tables apart. */
    public static boolean isFolded(Identifiers names) {
        return names.tableIdentity(Name.of("a")).equals(names.tableIdentity(Name.of("A")));
    }
}
