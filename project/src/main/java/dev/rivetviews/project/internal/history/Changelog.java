package dev.rivetviews.project.internal.history;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.warehouse.Backends;
import dev.rivetviews.internal.yaml.Fields;
import dev.rivetviews.internal.yaml.Node;
import dev.rivetviews.internal.yaml.YamlParser;
import dev.rivetviews.project.internal.change.PlainValues;
import dev.rivetviews.project.internal.change.WrittenChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One Liquibase changelog, in the shape that it has in YAML. */
record Changelog(Node.Mapping root) {
    static final String CREATE = XmlChangelog.CREATE;
    static final String DROP = "dropRivetDedupView";

    static Changelog read(MigrationFile file) {
        return new Changelog(
                file.name().matches("(?i).*\\.xml") ? XmlChangelog.parse(file.path()) : YamlParser.parse(file.path()));
    }

    /** The changes that an update of this warehouse applies. Contexts and labels are taken to be on. */
    List<Content.Labelled> changes(String label, Warehouse warehouse) {
        List<Node.Mapping> changeSets = changeSets();
        List<Content.Labelled> changes = new ArrayList<>();
        for (Node.Mapping changeSet : changeSets) {
            if (runsOn(changeSet, warehouse)) {
                String name = changeSets.size() == 1
                        ? label
                        : label + "::" + changeSet.text("id").orElse("");
                changesOf(changeSet)
                        .forEach(change -> changes.add(new Content.Labelled(name, change, scheduleOf(changeSet))));
            }
        }
        return changes;
    }

    /** The {@code include} entries that are not ignored. */
    List<Node.Mapping> includes() {
        return entries("include");
    }

    /** The {@code includeAll} entries that are not ignored. */
    List<Node.Mapping> includeAlls() {
        return entries("includeAll");
    }

    /** Covers the changesets' ids and attributes too: Liquibase would take a new id for a new migration. */
    String digest() {
        List<Map<String, Object>> changes = changeSets().stream()
                .flatMap(changeSet -> changesOf(changeSet).stream())
                .map(WrittenChange::canonical)
                .toList();
        return PlainValues.digest(List.of(PlainValues.of(root, Set.of(CREATE, DROP)), changes));
    }

    private List<Node.Mapping> entries(String key) {
        return named(items(root, "databaseChangeLog"), key).stream()
                .filter(entry -> !Fields.isOn(entry, "ignore"))
                .toList();
    }

    /** A property is taken to have the value that overrules later changesets. */
    private static Schedule scheduleOf(Node.Mapping changeSet) {
        String order = changeSet.text("runOrder").orElse("").strip();
        String always = changeSet
                .text("runAlways")
                .or(() -> changeSet.text("alwaysRun"))
                .orElse("")
                .strip();
        Schedule.Place place = order.equalsIgnoreCase("last") || order.contains("${")
                ? Schedule.Place.LAST
                : order.equalsIgnoreCase("first") ? Schedule.Place.FIRST : Schedule.Place.IN_ORDER;
        return new Schedule(place, always.matches("(?i)true|t|yes|y|on|1") || always.contains("${"));
    }

    private List<Node.Mapping> changeSets() {
        return named(items(root, "databaseChangeLog"), "changeSet");
    }

    private static List<WrittenChange> changesOf(Node.Mapping changeSet) {
        List<WrittenChange> changes = new ArrayList<>();
        // Liquibase also takes a change that stands directly in its changeset.
        for (Node item : Stream.concat(items(changeSet, "changes").stream(), Stream.of(changeSet))
                .toList()) {
            named(List.of(item), CREATE).forEach(keys -> changes.add(unwrapColumns(new WrittenChange(keys))));
            named(List.of(item), DROP).forEach(keys -> changes.add(WrittenChange.dropping(keys)));
        }
        return changes;
    }

    /** Liquibase's own habit is {@code - column: {name: id}}. */
    private static WrittenChange unwrapColumns(WrittenChange change) {
        List<Node> items = items(change.keys(), Key.COLUMNS.text());
        if (named(items, "column").isEmpty()) {
            return change;
        }
        List<Node> columns = items.stream()
                .map(item -> item instanceof Node.Mapping wrapper
                        ? wrapper.get("column").orElse(item)
                        : item)
                .toList();
        Position position = change.positionOf(Key.COLUMNS);
        Map<String, Node.Entry> entries = new LinkedHashMap<>(change.keys().entries());
        entries.put(Key.COLUMNS.text(), new Node.Entry(position, new Node.Sequence(columns, position)));
        return new WrittenChange(new Node.Mapping(entries, change.keys().position()));
    }

    private static boolean runsOn(Node.Mapping changeSet, Warehouse warehouse) {
        List<String> dbms = new Fields(changeSet, new ArrayList<>())
                .texts("dbms").stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList();
        String name = Backends.of(warehouse).traits().dbms();
        boolean listed = dbms.contains(name)
                || dbms.contains("all")
                || dbms.stream().allMatch(other -> other.startsWith("!") || other.contains("${"));
        return listed && !dbms.contains("!" + name) && !Fields.isOn(changeSet, "ignore");
    }

    private static List<Node> items(Node.Mapping parent, String key) {
        return parent.get(key)
                .map(node -> node instanceof Node.Sequence list ? list.items() : List.of(node))
                .orElse(List.of());
    }

    /** The values of those items that have the form {@code - key: {...}}. */
    private static List<Node.Mapping> named(List<Node> items, String key) {
        List<Node.Mapping> found = new ArrayList<>();
        for (Node item : items) {
            if (item instanceof Node.Mapping wrapper && wrapper.entries().containsKey(key)) {
                found.add(
                        wrapper.get(key).orElse(null) instanceof Node.Mapping keys
                                ? keys
                                : new Node.Mapping(Map.of(), wrapper.position()));
            }
        }
        return found;
    }
}
