package dev.rivetviews.internal.yaml;

import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a file as UTF-8, or as UTF-16 if it starts with that byte order mark. */
public final class TextFiles {
    private static final int MAX_BYTES = 16 * 1024 * 1024;

    private TextFiles() {}

    public static String read(Path file) {
        Position where = Position.of(file.toString());
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(where, "this is a directory. Name a file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(where, "there is no such file. Check the path.");
        } catch (IOException e) {
            throw new InvalidInputException(where, "cannot be read: " + e);
        }
    }

    public static String read(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw tooLarge(source);
        }
        StringWriter text = new StringWriter();
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            String before = new String(bytes, StandardCharsets.UTF_8).split("\\uFFFD", 2)[0];
            throw new InvalidInputException(
                    endOf(before, source),
                    "the file's encoding is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.");
        }
    }

    static void checkSize(String text, String source) {
        if (text.length() > MAX_BYTES) {
            throw tooLarge(source);
        }
    }

    /** The position just after some text. */
    static Position endOf(String text, String source) {
        int line = (int) text.chars().filter(c -> c == '\n').count() + 1;
        return new Position(source, line, text.length() - text.lastIndexOf('\n'));
    }

    private static InvalidInputException tooLarge(String source) {
        return new InvalidInputException(Position.of(source), "the file is larger than the limit of 16 MB. Split it.");
    }
}
