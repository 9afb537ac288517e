package dev.rivetviews.project.internal.build;

import dev.rivetviews.project.internal.command.FrontEnd;
import dev.rivetviews.project.internal.connect.Secrets;

/** Writes messages to a build's log, with secrets masked. */
record LogFrontEnd(BuildLog log, Secrets secrets) implements FrontEnd {
    @Override
    public void warn(String message) {
        scrub(message).lines().forEach(log::warn);
    }

    @Override
    public void showNow(String line) {
        log.info(line);
    }

    @Override
    public String scrub(String message) {
        return secrets.scrub(message);
    }
}
