package dev.rivetviews.project.internal.history;

/**
 * One reason for which {@code check} fails.
 *
 * @param kind a word for scripts: pending, outdated, edited, removed, duplicate, unlisted, omitted, stray or rewritten
 * @param subject a file or a view
 */
public record Finding(String kind, String subject, String message) {
    @Override
    public String toString() {
        return subject + ": " + message;
    }
}
