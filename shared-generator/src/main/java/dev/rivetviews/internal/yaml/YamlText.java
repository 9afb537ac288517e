package dev.rivetviews.internal.yaml;

import dev.rivetviews.internal.problem.InvalidInputException;
import java.io.Reader;
import java.util.regex.Pattern;

/** Feeds text to SnakeYAML, with the braces of placeholders masked and long lines refused. Positions do not change. */
final class YamlText extends Reader {
    /** SnakeYAML takes quadratic time over one long token. */
    private static final int LONGEST_TOKEN = 500_000;

    // Stand-ins for the braces of ${name}, which would end a [flow] or {flow} collection.
    private static final char OPEN = '\uF8F0';
    private static final char CLOSE = '\uF8F1';
    private static final String NAME = "([^\\s{}\\[\\],'\"\\\\#" + OPEN + CLOSE + "]{0,200})";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{" + NAME + "}");
    private static final Pattern MASKED = Pattern.compile("\\$" + OPEN + NAME + CLOSE);

    private final String content;
    private final String source;
    private final boolean masked;
    private int next;
    private int tokenStart;

    YamlText(String content, String source) {
        this.masked = content.contains("${") && content.indexOf(OPEN) < 0;
        this.content = masked ? PLACEHOLDER.matcher(content).replaceAll("\\$" + OPEN + "$1" + CLOSE) : content;
        this.source = source;
        this.next = content.startsWith("\uFEFF") ? 1 : 0;
    }

    String unmask(String scalar) {
        return masked && scalar.indexOf(OPEN) >= 0 ? MASKED.matcher(scalar).replaceAll("\\${$1}") : scalar;
    }

    void tokenEnded() {
        tokenStart = next;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        int count = Math.min(length, content.length() - next);
        // Ending on a whole character spares the caller a second read past the end of its buffer.
        if (count > 1 && Character.isHighSurrogate(content.charAt(next + count - 1))) {
            count--;
        }
        for (int i = 0; i < count; i++) {
            buffer[offset + i] = content.charAt(next++);
            if (buffer[offset + i] == '\n') {
                tokenEnded();
            }
        }
        if (next - tokenStart > LONGEST_TOKEN) {
            throw new InvalidInputException(
                    TextFiles.endOf(content.substring(0, tokenStart), source),
                    "one value or comment is longer than the limit of 500,000 characters a line.");
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {}
}
