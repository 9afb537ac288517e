package dev.rivetviews.project.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import dev.rivetviews.internal.yaml.YamlParser;
import dev.rivetviews.project.internal.change.PlainValues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file gives the same result however it was saved, or a message that names the cause. */
class SavedFilesTest extends InSandbox {
    private static final String MIGRATION = "db/V1__siparis_create.rivet.yaml";
    private static final List<String> KINDS = List.of(MIGRATION, "rivet-views.yaml", "rivet.yaml", "rivet-views.lock");

    @BeforeEach
    void generate() {
        box.write(
                "rivet.yaml",
                "source:\n  type: mysql\nexports:\n  - name: sipariş\n    mode: cdc\n    load:\n      pk: [ID, größe]\n");
        box.write(
                "rivet-views.yaml",
                "warehouse: postgres\nmigrations:\n  tool: flyway\n  directory: db\nrivetConfig: [rivet.yaml]\ndefaults:\n  remarks: |\n    Zwei\n    Zeilen ✓\n");
        box.generate();
    }

    static Stream<Arguments> harmless() {
        return forEachKind(Stream.of(
                text("CRLF", text -> text.replace("\n", "\r\n")),
                text("a byte order mark", text -> "\uFEFF" + text),
                bytes(
                        "UTF-16 from PowerShell",
                        text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE)),
                bytes("UTF-16BE", text -> text.getBytes(StandardCharsets.UTF_16)),
                text("comments and blank lines", text -> "\n# a note\n\n" + text + "\n\n# the end"),
                text("document markers", text -> "---\n" + text + "...\n"),
                text("no last line break", String::stripTrailing),
                text("trailing spaces", text -> text.replaceAll("(?m)(:.*)$", "$1  ")),
                text("an anchor and a merge key", text -> "<<: &all\n" + text.indent(2)),
                text("JSON", SavedFilesTest::json),
                text("JSON indented by tabs", text -> json(text).replace("  ", "\t"))));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void readsTheSame(String file, Function<String, byte[]> save) {
        box.write(file, save.apply(box.read(file)));
        assertThat(box.run("check").exits(0).err()).isEmpty();
    }

    static Stream<Arguments> harmful() {
        return Stream.of(
                        Arguments.of(text("tabs", text -> text + "extra:\n\tkey: 1\n"), "tab"),
                        Arguments.of(
                                text("a duplicate key", text -> text + "twice: 1\ntwice: 2\n"),
                                "duplicate key 'twice'"),
                        Arguments.of(
                                text("a no-break space", text -> text + "copied:\u00A0yes\nnext: 1\n"),
                                "no-break space"),
                        Arguments.of(text("a code fence", text -> "```yaml\n" + text + "```\n"), "code fence"),
                        Arguments.of(
                                bytes("UTF-16 without a mark", text -> text.getBytes(StandardCharsets.UTF_16LE)),
                                "encoding"),
                        Arguments.of(text("empty", text -> ""), "the file is empty"),
                        Arguments.of(text("two documents", text -> text + "---\n" + text), "second YAML document"),
                        Arguments.of(
                                bytes("Latin-1", text -> (text + "# größe\n").getBytes(StandardCharsets.ISO_8859_1)),
                                "encoding"))
                .flatMap(fault -> KINDS.stream().map(file -> Arguments.of(file, fault.get()[0], fault.get()[1])));
    }

    @ParameterizedTest
    @MethodSource("harmful")
    void namesTheCause(String file, Function<String, byte[]> save, String cause) {
        box.write(file, save.apply(box.read(file)));
        Sandbox.Run run = file.equals(MIGRATION) ? box.run("sql", box.path(file)) : box.run("check");
        assertThat(run.exits(2).err()).contains(box.path(file), cause);
    }

    @Test
    void snakeCaseKeysAreNamed() {
        assertThat(box.replace(MIGRATION, "primaryKey", "primary_key")
                        .run("sql", box.path(MIGRATION))
                        .exits(2)
                        .err())
                .contains("'primaryKey'", "snake_case");
        assertThat(box.replace("rivet-views.lock", "lockVersion", "lock_version")
                        .run("check")
                        .exits(2)
                        .err())
                .contains("lockVersion");
        assertThat(box.replace("rivet-views.yaml", "rivetConfig", "rivet_config")
                        .run("check")
                        .exits(2)
                        .err())
                .contains("'rivetConfig'", "snake_case");
    }

    @ParameterizedTest
    @ValueSource(strings = {"liquibase", "sql"})
    void theOtherToolsFilesSurviveWindowsToo(String tool) {
        Sandbox other = new Sandbox(box.root.resolve(tool))
                .project("h2", tool, "views: [" + Sandbox.ORDERS + "]")
                .generate();
        String file = "db/" + other.migrations().get(0);
        other.write(file, ("\uFEFF" + other.read(file).replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
        assertThat(other.run("check").exits(0).out()).contains("match");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "th-TH-u-nu-thai"})
    void theLocaleChangesNoByte(String locale) {
        String project =
                "views: [{tableName: ITEMS, primaryKey: [id, TITLE], mode: INCREMENTAL, cursorColumn: i, tombstones: HIDDEN, revision: 12}]";
        Supplier<Map<String, String>> generated =
                () -> new Sandbox(box.root.resolve(Locale.getDefault().toString() + "-project"))
                        .write("db/V20261231235959__a.sql", "")
                        .project("SNOWFLAKE", "SQL", project)
                        .generate()
                        .files();
        Map<String, String> expected = generated.get();
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(locale));
            assertThat(generated.get()).isEqualTo(expected);
            box.run("plan", "--fail-on", "breaking").exits(0);
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static String json(String yaml) {
        return new GsonBuilder()
                .setPrettyPrinting()
                .create()
                .toJson(PlainValues.of(YamlParser.parse(yaml, "sample"), Set.of()));
    }

    private static Stream<Arguments> forEachKind(Stream<Named<Function<String, byte[]>>> ways) {
        return ways.flatMap(way -> KINDS.stream().map(file -> Arguments.of(file, way)));
    }

    private static Named<Function<String, byte[]>> text(String name, UnaryOperator<String> change) {
        return bytes(name, text -> change.apply(text).getBytes(UTF_8));
    }

    private static Named<Function<String, byte[]>> bytes(String name, Function<String, byte[]> save) {
        return Named.of(name, save);
    }
}
