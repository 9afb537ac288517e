package dev.rivetviews.internal.yaml;

import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.problem.Problem;
import dev.rivetviews.internal.problem.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads YAML or JSON into {@link Node}s. It uses SnakeYAML's events, because {@code compose()} builds a second, larger tree
 * before any limit can be checked, and a small heap runs out first. Messages never quote a line of the file,
 * which may hold a secret.
 */
public final class YamlParser {
    private static final int MAX_DEPTH = 30;
    private static final int MAX_ITEMS = 100_000;
    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_EXPANDED_VALUES = 5_000_000;
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final String MERGE = "<<";

    /** In a line's indentation or after its key, where it looks like a space and makes the parser fail further on. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)^[ -]*+(?:\\w++:)?\\u00A0");

    private final String source;
    private final YamlText text;
    private final Parser events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Map<String, String> repeatedScalars = new HashMap<>();
    private final List<Problem> duplicates = new ArrayList<>();
    private int values;
    private int expandedValues;
    private int deepest;

    private record Anchored(Node node, int size, int height) {}

    private YamlParser(String content, String source) {
        this.source = source;
        this.text = new YamlText(content, source);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.events = new ParserImpl(new StreamReader(text), options);
    }

    public static Node.Mapping parse(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /** Parses one document of keys and values; {@code source} names it in messages. */
    public static Node.Mapping parse(String content, String source) {
        TextFiles.checkSize(content, source);
        YamlParser parser = new YamlParser(content, source);
        try {
            return parser.document();
        } catch (MarkedYAMLException e) {
            Matcher noBreak = NO_BREAK_SPACE.matcher(content);
            if (noBreak.find()) {
                throw new InvalidInputException(
                        TextFiles.endOf(content.substring(0, noBreak.end() - 1), source),
                        "this is a no-break space, as in text copied from a web page. Type a plain space.");
            }
            throw new InvalidInputException(parser.position(e.getProblemMark()), explain(e));
        } catch (ReaderException e) {
            String before = content.substring(0, Math.max(0, content.indexOf(e.getCodePoint())));
            throw new InvalidInputException(
                    TextFiles.endOf(before, source),
                    String.format(
                            Locale.ROOT,
                            "the control character U+%04X is not allowed. Remove it, or save the file with the UTF-8 encoding.",
                            e.getCodePoint()));
        } catch (YAMLException | NumberFormatException e) {
            throw new InvalidInputException(Position.of(source), "this is not valid YAML: " + e.getMessage());
        }
    }

    private static String explain(MarkedYAMLException e) {
        String problem = String.valueOf(e.getProblem());
        if (problem.contains("character '`'")) {
            return "YAML does not allow a back-tick here. Remove any Markdown code fence, or put quotes around the text.";
        }
        if (problem.contains("TAB")) {
            return "YAML does not allow a tab here. Indent with spaces.";
        }
        return "this is not valid YAML: " + problem
                + ". Check the indentation, and put quotes around text that holds ': ' or starts with punctuation.";
    }

    private Node.Mapping document() {
        Node root = null;
        events.getEvent();
        while (!events.checkEvent(Event.ID.StreamEnd)) {
            Event start = events.getEvent();
            Node document = node(1);
            events.getEvent();
            if (!(document instanceof Node.Null)) {
                if (root != null) {
                    throw fail(start, "the file holds a second YAML document. Keep one to a file.");
                }
                root = document;
            }
        }
        InvalidInputException.throwIfAny(duplicates);
        if (root == null) {
            throw new InvalidInputException(Position.of(source), "the file is empty. Write its keys, or delete it.");
        }
        if (root instanceof Node.Mapping mapping) {
            return mapping;
        }
        throw new InvalidInputException(root.position(), "expected lines of the form 'key: value' at the top level.");
    }

    private Node node(int depth) {
        NodeEvent event = (NodeEvent) events.getEvent();
        text.tokenEnded();
        if (event instanceof AliasEvent) {
            return alias(event, depth);
        }
        int expandedBefore = expandedValues;
        int deepestBefore = deepest;
        deepest = 0;
        count(event, 1, event instanceof ScalarEvent ? depth - 1 : depth);
        String tag = event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag != null && !tag.startsWith("tag:yaml.org,2002:")) {
            throw fail(event, "YAML tags are not supported. Put quotes around text that starts with '!'.");
        }
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : event.is(Event.ID.SequenceStart) ? sequence(event, depth) : mapping(event, depth);
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchored(node, expandedValues - expandedBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node alias(NodeEvent event, int depth) {
        Anchored anchored = anchors.get(event.getAnchor());
        if (anchored == null) {
            throw fail(
                    event, "this alias has no finished anchor above it. Define the anchor first, or quote the text.");
        }
        count(event, anchored.size(), depth + anchored.height());
        return anchored.node();
    }

    private void count(Event event, int size, int depth) {
        expandedValues += size;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw fail(event, "the nesting is deeper than the limit of " + MAX_DEPTH + ".");
        }
        if (++values > MAX_VALUES) {
            throw fail(event, "the file holds more than the limit of 1,000,000 values. Split it.");
        }
        if (expandedValues > MAX_EXPANDED_VALUES) {
            throw fail(event, "the aliases expand to more than the limit of 5,000,000 values.");
        }
    }

    private Node scalar(ScalarEvent event) {
        Position position = position(event.getStartMark());
        if (event.isPlain() && event.getTag() == null && NULLS.contains(event.getValue())) {
            return new Node.Null(position);
        }
        String value = text.unmask(event.getValue());
        // Large files repeat a few keys and types, which would otherwise be most of their memory.
        return new Node.Scalar(
                repeatedScalars.size() < 1000
                        ? repeatedScalars.computeIfAbsent(value, same -> same)
                        : repeatedScalars.getOrDefault(value, value),
                position);
    }

    private Node sequence(Event start, int depth) {
        List<Node> items = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd)) {
            checkItems(start, items.size());
            items.add(node(depth + 1));
        }
        events.getEvent();
        return new Node.Sequence(items, position(start.getStartMark()));
    }

    private Node mapping(Event start, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        while (!events.checkEvent(Event.ID.MappingEnd)) {
            checkItems(start, entries.size());
            Node keyNode = node(depth + 1);
            if (!(keyNode instanceof Node.Scalar key)) {
                throw new InvalidInputException(keyNode.position(), "a key must be text. Put quotes around it.");
            }
            values--;
            Node.Entry earlier = entries.put(key.text(), new Node.Entry(key.position(), node(depth + 1)));
            if (earlier != null) {
                duplicates.add(Problem.at(
                        key.position(),
                        "duplicate key " + Spelling.quote(key.text()) + ", first given on line "
                                + earlier.keyPosition().line() + ". Keep one."));
                if (duplicates.size() > MAX_DEPTH) {
                    throw new InvalidInputException(duplicates);
                }
            }
        }
        events.getEvent();
        Node.Entry merge = entries.remove(MERGE);
        if (merge != null) {
            for (Node merged : merge.value() instanceof Node.Sequence list ? list.items() : List.of(merge.value())) {
                if (!(merged instanceof Node.Mapping defaults)) {
                    throw new InvalidInputException(merge.keyPosition(), "'<<' needs an alias of keys and values.");
                }
                defaults.entries().forEach(entries::putIfAbsent);
                values += defaults.entries().size();
            }
        }
        return new Node.Mapping(entries, position(start.getStartMark()));
    }

    private void checkItems(Event start, int items) {
        if (items >= MAX_ITEMS) {
            throw fail(
                    start,
                    "this holds more than 100,000 items. The limits are 20,000 views a project and 10,000 columns a view.");
        }
    }

    private InvalidInputException fail(Event event, String message) {
        return new InvalidInputException(position(event.getStartMark()), message);
    }

    private Position position(@Nullable Mark mark) {
        return mark == null ? Position.of(source) : new Position(source, mark.getLine() + 1, mark.getColumn() + 1);
    }
}
