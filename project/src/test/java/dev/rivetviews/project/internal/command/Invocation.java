package dev.rivetviews.project.internal.command;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.project.internal.config.Tool;
import dev.rivetviews.project.internal.connect.Drivers;
import dev.rivetviews.project.internal.connect.Endpoint;
import dev.rivetviews.project.internal.connect.Login;
import dev.rivetviews.project.internal.connect.Role;
import dev.rivetviews.project.internal.connect.Variables;
import dev.rivetviews.project.internal.report.ExitCode;
import dev.rivetviews.project.internal.report.FailOn;
import dev.rivetviews.project.internal.report.Failure;
import dev.rivetviews.project.internal.report.OutputFormat;
import dev.rivetviews.project.internal.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One call of {@link Commands}, written as a user would type it. It is the front end too, and collects the messages. */
final class Invocation implements FrontEnd {
    private final Variables variables;
    private final List<String> words = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();
    private final Map<String, String> placeholders = new HashMap<>();
    private final StringBuilder messages = new StringBuilder();

    Invocation(Map<String, String> environment, String... arguments) {
        variables = new Variables(environment);
        for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
            String next = rest.next();
            if (next.equals("--placeholder")) {
                String[] pair = rest.next().split("=", 2);
                placeholders.put(pair[0], pair[1]);
            } else if (next.startsWith("--")) {
                options.put(next, next.equals("--allow-drop") ? "" : rest.next());
            } else {
                words.add(next);
            }
        }
    }

    Sandbox.Run run() {
        OutputFormat format = choice(OutputFormat.class, "--output").orElse(OutputFormat.TEXT);
        try {
            Report report = call(format);
            if (!options.isEmpty()) {
                throw new AssertionError("unused options: " + options);
            }
            int exitCode = report.hasFindings() ? ExitCode.FINDINGS : ExitCode.FINE;
            return new Sandbox.Run(exitCode, format.print(report) + "\n", messages.toString());
        } catch (IOException | SQLException | RuntimeException e) {
            Failure failure =
                    e instanceof UsageException ? Failure.saying(ExitCode.BAD_INPUT, e.getMessage()) : Failure.of(e);
            Report report = failure.report(this::scrub);
            String out = format == OutputFormat.JSON ? format.print(report) + "\n" : "";
            return new Sandbox.Run(failure.exitCode(), out, messages + report.text() + "\n");
        }
    }

    private Report call(OutputFormat format) throws IOException, SQLException {
        Commands commands = new Commands(Path.of(take("--project").orElse("rivet-views.yaml")), placeholders, this);
        Database database = database(Role.WAREHOUSE, "--");
        Database source = database(Role.SOURCE, "--source-");
        Optional<Path> baseLock = take("--base-lock").map(Path::of);
        Optional<Warehouse> warehouse = choice(Warehouse.class, "--warehouse");
        return switch (words.get(0)) {
            case "init" ->
                commands.init(
                        database,
                        source,
                        new InitRequest(warehouse, Tool.FLYWAY, Optional.empty(), Optional.empty(), "1.0.0"));
            case "plan" ->
                commands.plan(database, source, baseLock).report(format, false, choice(FailOn.class, "--fail-on"));
            case "generate" ->
                commands.generate(database, source, take("--allow-drop").isPresent())
                        .report(format, false, Optional.empty());
            case "check" -> commands.check(baseLock);
            case "discard" -> commands.discard(words.get(1), baseLock);
            case "sql" -> commands.sql(Path.of(words.get(1)), warehouse);
            case "dbt" -> commands.dbt(take("--max-age"));
            case "verify" -> commands.verify(database);
            default -> throw new AssertionError("unknown command: " + words);
        };
    }

    private Database database(Role role, String prefix) {
        Login login = new Login(
                take(prefix + "url").orElse(null), take(prefix + "user").orElse(null), null);
        return new Endpoint(role, login, variables, new Drivers(List.of(), Position.of("--driver-path"), "add one"));
    }

    private Optional<String> take(String option) {
        return Optional.ofNullable(options.remove(option));
    }

    private <E extends Enum<E>> Optional<E> choice(Class<E> type, String option) {
        return take(option).map(text -> Choices.find(type, text).orElseThrow());
    }

    @Override
    public void warn(String message) {
        showNow("warning: " + scrub(message));
    }

    @Override
    public void showNow(String line) {
        messages.append(line).append('\n');
    }

    @Override
    public String scrub(String message) {
        return Report.printable(message);
    }
}
