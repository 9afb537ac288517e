package dev.rivetviews.project.internal.report;

import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.project.internal.config.Gaps;
import dev.rivetviews.project.internal.discover.Draft;
import dev.rivetviews.project.internal.discover.Findings;
import dev.rivetviews.project.internal.discover.FoundLog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code init} found, and what it could not tell. */
public final class InitReport {
    private InitReport() {}

    /** The whole report, for scripts. Without a database it has no {@code logs} and no {@code passedOver}. */
    public record Json(
            String project,
            String warehouse,
            String tool,
            String directory,
            String setUp,
            @Nullable List<JsonLog> logs,
            @Nullable List<JsonPassedOver> passedOver,
            List<JsonGap> gaps) {}

    /** One log, for scripts. Without a {@code tableName}, rivet.yaml gives it its view. */
    public record JsonLog(
            String log,
            @Nullable String tableName,
            @Nullable String producer,
            @Nullable String engine) {}

    public record JsonGap(String tableName, String key, String reason) {}

    public record JsonPassedOver(String table, String reason) {}

    public static List<JsonPassedOver> passedOver(Findings found) {
        return found.passedOver().entrySet().stream()
                .map(table -> new JsonPassedOver(table.getKey(), table.getValue()))
                .toList();
    }

    public static List<JsonLog> logs(Findings found) {
        return found.logs().stream()
                .map(log -> new JsonLog(
                        log.name(),
                        text(log, Key.TABLE_NAME).orElse(null),
                        log.producer().orElse(null),
                        text(log, Key.ENGINE).orElse(null)))
                .toList();
    }

    public static List<JsonGap> gaps(List<Draft> drafts) {
        return drafts.stream()
                .flatMap(draft -> draft.gaps().entrySet().stream()
                        .map(gap -> new JsonGap(
                                draft.text(Key.TABLE_NAME).orElseThrow(),
                                gap.getKey().text(),
                                gap.getValue())))
                .toList();
    }

    /** An entry's notes, as warnings. */
    public static List<String> notes(Draft draft) {
        return Lists.map(draft.notes(), note -> draft.text(Key.TABLE_NAME).orElseThrow() + ": " + note);
    }

    /** Paragraphs, each with a blank line after it. */
    public static String text(Optional<Findings> logs, List<Draft> drafts) {
        List<JsonGap> gaps = gaps(drafts);
        return logs.map(found -> paragraph(
                                        "Found " + Report.count(found.logs().size(), "log"),
                                        found.logs().stream().map(InitReport::line))
                                + passedOverText(found))
                        .orElse("")
                + (gaps.isEmpty()
                        ? ""
                        : paragraph(
                                "Left " + Report.count(gaps.size(), "gap") + ", marked " + Gaps.MARK,
                                gaps.stream().map(gap -> gap.tableName() + ": " + gap.key() + ": " + gap.reason())));
    }

    /** One line for each reason, since a schema may have many other tables. */
    private static String passedOverText(Findings found) {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        found.passedOver()
                .forEach((table, reason) -> byReason.computeIfAbsent(reason, unused -> new ArrayList<>())
                        .add(table));
        return byReason.isEmpty()
                ? ""
                : paragraph(
                        "Passed over " + Report.count(found.passedOver().size(), "table"),
                        byReason.entrySet().stream()
                                .map(group -> String.join(", ", group.getValue()) + ": " + group.getKey()));
    }

    private static String line(FoundLog log) {
        return log.name() + ": " + log.producer().orElse("unknown producer")
                + text(log, Key.ENGINE).map(engine -> ", from " + engine).orElse("")
                + text(log, Key.ENVELOPE)
                        .or(() -> text(log, Key.ENVELOPE_COLUMN))
                        .map(unused -> ", in envelopes")
                        .orElse("")
                + (log.draft().isEmpty() ? ", as rivet.yaml says" : "");
    }

    private static Optional<String> text(FoundLog log, Key key) {
        return log.draft().flatMap(draft -> draft.text(key));
    }

    private static String paragraph(String title, Stream<String> lines) {
        String items = lines.map(line -> "\n  " + line.replace('\n', '?')).collect(Collectors.joining());
        return title + (items.isEmpty() ? "." : ":" + items) + "\n\n";
    }
}
