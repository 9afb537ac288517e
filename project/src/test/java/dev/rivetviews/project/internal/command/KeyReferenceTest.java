package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rivetviews.definition.Mode;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Shape;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** The manual, the JSON Schema and the XSD say of each key what {@link Key} says. */
class KeyReferenceTest {
    private static final Sandbox REPOSITORY = new Sandbox(Path.of(System.getProperty("project.root")));
    private static final String XSD =
            "liquibase-extension/src/main/resources/www.liquibase.org/xml/ns/rivet/rivet-1.0.xsd";
    private static final JsonObject SCHEMA = JsonParser.parseString(REPOSITORY.read("schemas/definition.schema.json"))
            .getAsJsonObject();
    private static final List<String> NAMES =
            Arrays.stream(Key.values()).map(Key::text).toList();

    /** The cells of the manual's table: keys, defaults, meaning. */
    private static final List<List<String>> TABLE = REPOSITORY
            .read("docs/definitions.md")
            .lines()
            .dropWhile(line -> !line.equals("| Key | Default | Meaning |"))
            .skip(2)
            .takeWhile(line -> line.startsWith("|"))
            .map(line -> List.of(line.substring(1).split("\\|", -1)))
            .toList();

    @Test
    void allListTheSameKeys() throws Exception {
        assertThat(TABLE.stream().flatMap(row -> code(row.get(0)).stream())).containsExactlyInAnyOrderElementsOf(NAMES);
        assertThat(at(SCHEMA, "definitions/keys/properties").keySet()).containsExactlyElementsOf(NAMES);
        assertThat(xsd("//attribute[not(ancestor::element/ancestor::element)]/@name"))
                .containsExactlyInAnyOrderElementsOf(NAMES);
    }

    @ParameterizedTest
    @EnumSource
    void theManualAgrees(Key key) {
        List<String> row = TABLE.stream()
                .filter(cells -> code(cells.get(0)).contains(key.text()))
                .findFirst()
                .orElseThrow();
        boolean required = row.get(1).contains("required");
        List<String> defaults = required ? List.of() : code(row.get(1));
        int place = code(row.get(0)).indexOf(key.text());
        String meaning = row.get(2).replace("`", "").strip();

        assertThat(defaults.stream().skip(place).findFirst()).isEqualTo(defaultOf(key));
        assertThat(Stream.concat(
                                (required ? code(row.get(1)) : List.<String>of()).stream(),
                                modesNamedBy(meaning).stream())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(modesOf(key));
        if (key.shape() == Shape.CHOICE && choicesOf(key).stream().anyMatch(code(row.get(2))::contains)) {
            assertThat(code(row.get(2))).containsAll(choicesOf(key));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theJsonSchemaAgrees(Key key) {
        JsonObject property = at(SCHEMA, "definitions/keys/properties/" + key);

        assertAgrees(key, property.get("description").getAsString());
        if (key.shape() == Shape.CHOICE || key.shape() == Shape.CHOICES) {
            String reference = at(property, key.shape() == Shape.CHOICE ? "allOf/0" : "items")
                    .get("$ref")
                    .getAsString();
            assertThat(at(SCHEMA, reference.substring(2) + "/anyOf/0").getAsJsonArray("enum"))
                    .map(JsonElement::getAsString)
                    .isEqualTo(choicesOf(key));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theJsonSchemaRefusesTheKeysOfOtherModes(Mode mode) {
        JsonObject rule = at(SCHEMA, "else/allOf/" + List.of(Mode.values()).indexOf(mode));

        assertThat(Choices.text(mode))
                .matches(at(rule, "if/properties/mode").get("pattern").getAsString());
        assertThat(at(rule, "then/properties").keySet())
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(Key.values())
                        .filter(key -> !key.belongsTo(mode))
                        .map(Key::text)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void theXsdAgrees(Key key) throws Exception {
        String attribute = "//attribute[@name='" + key + "']";

        assertAgrees(key, String.join("", xsd(attribute + "//documentation")).strip());
        if (key.shape() == Shape.CHOICE) {
            assertThat(xsd("//simpleType[@name=" + attribute + "/@type]//enumeration/@value"))
                    .isEqualTo(choicesOf(key));
        }
    }

    /** A description need not state a default or modes. */
    private static void assertAgrees(Key key, String description) {
        if (description.contains("Default: ")) {
            defaultOf(key)
                    .ifPresent(value -> assertThat(description.replace("the table's name and ", "<tableName>"))
                            .contains("Default: " + value));
        }
        if (!modesNamedBy(description).isEmpty()) {
            assertThat(modesNamedBy(description)).containsExactlyInAnyOrderElementsOf(modesOf(key));
        }
    }

    /** Those before a colon, as in "cdc: the other engines". */
    private static List<String> modesNamedBy(String description) {
        List<String> words = List.of(description.split(": ", 2)[0].split(", "));
        return Choices.texts(Mode.class).containsAll(words) ? words : List.of();
    }

    private static Optional<String> defaultOf(Key key) {
        return key.defaultAmong(Map.of(Key.TABLE_NAME, "<tableName>"))
                .map(value -> value instanceof Enum<?> choice ? Choices.text(choice) : value.toString());
    }

    private static List<String> modesOf(Key key) {
        return key.modes().stream().map(Choices::text).toList();
    }

    private static List<String> choicesOf(Key key) {
        return Choices.texts(key.choices());
    }

    private static List<String> code(String markdown) {
        return Pattern.compile("`([^`]+)`")
                .matcher(markdown)
                .results()
                .map(span -> span.group(1))
                .toList();
    }

    private static JsonObject at(JsonElement root, String path) {
        JsonElement node = root;
        for (String step : path.split("/", -1)) {
            node = node.isJsonArray()
                    ? node.getAsJsonArray().get(Integer.parseInt(step))
                    : node.getAsJsonObject().get(step);
            assertThat(node).as(path).isNotNull();
        }
        return node.getAsJsonObject();
    }

    private static List<String> xsd(String path) throws Exception {
        Document xsd = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(REPOSITORY.root.resolve(XSD).toFile());
        NodeList found = (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, xsd, XPathConstants.NODESET);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> found.item(i).getTextContent())
                .toList();
    }
}
