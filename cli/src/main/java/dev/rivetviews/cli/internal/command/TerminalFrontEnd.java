package dev.rivetviews.cli.internal.command;

import dev.rivetviews.cli.internal.output.Terminal;
import dev.rivetviews.project.internal.command.FrontEnd;
import dev.rivetviews.project.internal.connect.Secrets;
import dev.rivetviews.project.internal.report.Failure;
import dev.rivetviews.project.internal.report.OutputFormat;
import dev.rivetviews.project.internal.report.Report;

/** Prints messages to the terminal, with secrets masked. */
class TerminalFrontEnd implements FrontEnd {
    private final Terminal terminal;
    private final Secrets secrets;

    TerminalFrontEnd(Terminal terminal, Secrets secrets) {
        this.terminal = terminal;
        this.secrets = secrets;
    }

    Terminal terminal() {
        return terminal;
    }

    /** Goes to standard error in every format. */
    @Override
    public void warn(String message) {
        terminal.err().print("warning: " + scrub(message) + "\n");
    }

    @Override
    public void showNow(String line) {
        terminal.err().print(line + "\n");
        terminal.err().flush();
    }

    @Override
    public String scrub(String message) {
        return secrets.scrub(message);
    }

    int report(Failure failure, boolean json) {
        Report report = failure.report(this::scrub);
        if (json) {
            terminal.out().print(OutputFormat.JSON.print(report) + "\n");
        }
        terminal.err().print(report.text() + "\n");
        return failure.exitCode();
    }
}
