package dev.rivetviews.cli.internal.command;

import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.project.internal.report.ExitCode;
import dev.rivetviews.project.internal.report.Failure;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The failures that only a command line has. */
final class CommandLineFailures {
    /** The group is the name: {@code --name} in {@code --name=value}, and {@code -p} in {@code -pvalue}. */
    private static final String OPTION_WITH_VALUE = "(?s)^(--[a-z-]*+=?+|-[^-]).+";

    private CommandLineFailures() {}

    static Failure of(Throwable thrown) {
        return thrown instanceof ParameterException usage
                ? Failure.saying(
                        ExitCode.BAD_INPUT,
                        message(usage) + "\nSee '"
                                + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'.")
                : Failure.of(thrown);
    }

    static Failure ofLostOutput(String reason) {
        return Failure.saying(
                ExitCode.BAD_INPUT,
                "the command ran, but cannot write to standard output: " + reason
                        + ". Check the free space, or the program that reads it.");
    }

    /** Any argument that is not understood may be a password, so only the name of an option or a command is shown. */
    private static String message(ParameterException usage) {
        if (!(usage instanceof CommandLine.UnmatchedArgumentException unknown)
                || unknown.getUnmatched().isEmpty()) {
            return String.valueOf(usage.getMessage());
        }
        CommandSpec command = usage.getCommandLine().getCommandSpec();
        List<String> known = Stream.concat(
                        command.subcommands().keySet().stream(), command.optionsMap().keySet().stream())
                .toList();
        String first = unknown.getUnmatched().get(0);
        String suggestion = Spelling.didYouMean(first.split("=", 2)[0], known);
        if (first.startsWith("-")) {
            return "Unknown option: " + Spelling.quote(first.replaceFirst(OPTION_WITH_VALUE, "$1***")) + "."
                    + suggestion;
        }
        return command.subcommands().isEmpty()
                ? command.name() + " got an argument too many. It is not shown, since it may be a password."
                : "Unknown command: " + Spelling.quote(first) + "." + suggestion;
    }
}
