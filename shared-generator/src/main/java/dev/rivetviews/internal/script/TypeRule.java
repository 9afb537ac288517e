package dev.rivetviews.internal.script;

import dev.rivetviews.internal.catalog.LiveColumn;
import dev.rivetviews.internal.catalog.LiveColumn.Trait;
import dev.rivetviews.internal.definition.Lists;
import dev.rivetviews.internal.definition.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Types that a log's columns must not have. The preflight evaluates a rule, and printed SQL asserts it.
 *
 * @param tests the rule is broken if all hold. They are about one column, or about a column and then its fallback.
 * @param explanation follows "the column c of the log is TYPE", with the remedy
 */
public record TypeRule(List<Test> tests, String explanation) {

    /** Holds if the column exists, and has one of the traits or, unless {@code has}, none of them. */
    public record Test(Name column, boolean has, List<Trait> traits) {}

    static Test is(Name column, Trait... anyOf) {
        return new Test(column, true, List.of(anyOf));
    }

    static Test isNot(Name column, Trait trait) {
        return new Test(column, false, List.of(trait));
    }

    static TypeRule refusing(String explanation, Test... tests) {
        return new TypeRule(List.of(tests), explanation);
    }

    List<Name> columns() {
        return tests.stream().map(Test::column).distinct().toList();
    }

    /** The message, if these columns break the rule. */
    public Optional<String> brokenBy(String log, Function<Name, Optional<LiveColumn>> columns) {
        boolean broken = tests.stream()
                .allMatch(test -> columns.apply(test.column())
                        .filter(column -> test.traits().stream().anyMatch(column::is) == test.has())
                        .isPresent());
        if (!broken) {
            return Optional.empty();
        }
        List<LiveColumn> found =
                Lists.map(columns(), name -> columns.apply(name).orElseThrow());
        return Optional.of(String.join(
                "",
                message(log, Lists.map(found, LiveColumn::name), Lists.map(found, LiveColumn::type), text -> text)));
    }

    /** The parts of the message: the types as they are given, and the words between them as {@code words} renders them. */
    List<String> message(String log, List<String> names, List<String> types, UnaryOperator<String> words) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            parts.add(words.apply(
                    (i == 0 ? "the column " + names.get(i) + " of " + log : " and its fallback " + names.get(i))
                            + " is "));
            parts.add(types.get(i));
        }
        parts.add(words.apply(explanation));
        return parts;
    }
}
