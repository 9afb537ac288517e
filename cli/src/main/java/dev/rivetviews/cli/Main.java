package dev.rivetviews.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivetviews.cli.internal.command.Cli;
import dev.rivetviews.cli.internal.output.StandardOutput;
import dev.rivetviews.cli.internal.output.Terminal;
import java.io.PrintWriter;
import java.util.logging.LogManager;
import picocli.CommandLine.Help.Ansi;

/** The {@code rivet-views} command line. */
public final class Main {
    private Main() {}

    /** Runs one command, then exits: 0 fine, 1 findings, 2 bad input or usage, 3 the database failed, 70 a bug. */
    public static void main(String[] args) {
        // Drivers log URLs that they cannot parse, password included.
        LogManager.getLogManager().reset();
        PrintWriter out = new StandardOutput();
        PrintWriter err = new PrintWriter(System.err, false, UTF_8);
        System.exit(Cli.run(new Terminal(out, err, System.getenv(), Ansi.AUTO.enabled()), args));
    }
}
