package dev.rivetviews.project.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.rivetviews.definition.Engine;
import dev.rivetviews.definition.ViewDefinition;
import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.definition.Name;
import dev.rivetviews.internal.live.Migration;
import dev.rivetviews.internal.script.Script;
import dev.rivetviews.internal.script.ViewChange;
import dev.rivetviews.project.internal.report.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** Seeded properties: any name or remark survives in generated YAML, SQL comments, Markdown and file names. */
class TextStaysTextTest extends InSandbox {
    private static final int VIEWS = 150;
    private static final List<String> IN_NAMES = List.of(
            "no",
            "On",
            "y",
            "010",
            "1_0",
            "0x1F",
            "1e3",
            ".inf",
            "12:30",
            "2026-01-01",
            "null",
            "~",
            "<<",
            "=",
            "- ",
            ": ",
            " #",
            "&a",
            "*a",
            "!t",
            "|",
            ">",
            "%",
            "@me",
            "'",
            "\"",
            "\\",
            ",",
            "[",
            "]",
            "{",
            "}",
            "$",
            "`",
            "```",
            "--",
            "/*",
            "*/",
            ";",
            "../",
            "/",
            "CON",
            "<b>",
            "[a](b)",
            "**",
            "_",
            "ß",
            "İ",
            "名",
            "😀",
            "\u2028",
            "\u00A0",
            "\uFEFF",
            "\uFFFE",
            "\u202E",
            " ",
            "a");
    private static final List<String> IN_REMARKS = Stream.concat(
                    IN_NAMES.stream(),
                    Stream.of("\n", "\n```\n", "\n---\n", "\n-- | ", "\n\n", "\t", "\033[31m", "\u0085", "\177"))
            .toList();

    private final List<ViewDefinition> views = new ArrayList<>();

    private void randomProject(String tool) {
        Random random = new Random(20261225);
        Set<String> used = new HashSet<>();
        List<Object> entries = new ArrayList<>();
        while (views.size() < VIEWS) {
            String view = name(random);
            List<String> key = List.of(name(random));
            String remarks = text(random, IN_REMARKS, 6).trim();
            if (!remarks.isEmpty() && used.add(Name.of(view).looseIdentity())) {
                views.add(ViewDefinition.builder()
                        .viewName(view)
                        .changesTableName("log")
                        .primaryKey(key)
                        .engine(Engine.MYSQL)
                        .remarks(remarks)
                        .format(1)
                        .build());
                entries.add(Map.of(
                        "viewName",
                        view,
                        "changesTableName",
                        "log",
                        "primaryKey",
                        key,
                        "engine",
                        "mysql",
                        "remarks",
                        remarks));
            }
        }
        // Written by another library than the one under test, with every unusual character escaped.
        String json = Pattern.compile("[\\x7F-\\uD7FF\\uE000-\\uFFFF]")
                .matcher(new Gson().toJson(entries))
                .replaceAll(match -> String.format(
                        Locale.ROOT, "\\\\u%04X", (int) match.group().charAt(0)));
        box.project("duckdb", tool, "views: " + json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flyway", "liquibase", "sql"})
    void definitionsAreReadBackAsTheyWereGiven(String tool) {
        randomProject(tool);
        box.generate().run("check").exits(0);

        assertThat(box.history())
                .map(migration -> ((ViewChange.Create) migration.change()).definition())
                .isEqualTo(views);
        assertThat(box.migrations())
                .hasSize(VIEWS)
                .allMatch(name -> name.matches("V?[0-9]+[a-z0-9_-]{1,80}\\.(rivet\\.yaml|yaml|sql)"));
    }

    @Test
    void yaml11RetypesNothing() {
        randomProject("flyway");
        List<Migration> history = box.generate().history();

        for (int i = 0; i < VIEWS; i++) {
            Map<String, Object> keys =
                    new Yaml().load(box.read("db/" + history.get(i).label()));
            ViewDefinition view = views.get(i);
            assertThat(keys)
                    .containsEntry("viewName", view.viewName())
                    .containsEntry("primaryKey", view.primaryKey())
                    .containsEntry("remarks", view.remarks().orElseThrow());
        }
    }

    @Test
    void onlyCommentsStandBeforeFrozenSql() {
        randomProject("sql");
        for (Migration migration : box.generate().history()) {
            String text = box.read("db/" + migration.label());
            String script = Script.of(migration.change(), Warehouse.DUCKDB, Location.NONE)
                    .text();

            assertThat(text).endsWith(script);
            assertThat(text.substring(0, text.length() - script.length()).split("\\R"))
                    .allMatch(line -> line.startsWith("-- "));
        }
    }

    @Test
    void markdownKeepsItsStructureAndATerminalItsState() {
        randomProject("flyway");
        org.commonmark.node.Node page = Parser.builder()
                .build()
                .parse(box.run("plan", "--output", "markdown").exits(0).out());
        List<String> spans = new ArrayList<>();
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Code code) {
                spans.add(code.getLiteral());
            }
        });
        List<String> tags = Pattern.compile("<(\\w+)")
                .matcher(HtmlRenderer.builder().build().render(page))
                .results()
                .map(tag -> tag.group(1))
                .toList();

        assertThat(String.join(" ", tags))
                .isEqualTo("h2 p" + " h3 code code ul li code details summary pre code".repeat(VIEWS));
        assertThat(spans)
                .containsAll(views.stream()
                        .map(view -> Report.printable(view.viewName()))
                        .toList());
        assertThat(box.run("plan").out()).doesNotContain("\033", "\u0085");
    }

    private static String name(Random random) {
        String text = text(random, IN_NAMES, 3);
        String name = text.contains(",") || Name.fault(text).isPresent()
                ? Name.exact(text).written()
                : text;
        return Name.fault(name).isPresent() ? name(random) : name;
    }

    private static String text(Random random, List<String> pieces, int most) {
        String text = random.ints(1 + random.nextInt(most), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        return text.contains("${") ? text(random, pieces, most) : text;
    }
}
