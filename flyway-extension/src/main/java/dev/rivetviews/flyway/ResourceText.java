package dev.rivetviews.flyway;

import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Position;
import dev.rivetviews.internal.yaml.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.api.resource.LoadableResource;

/**
 * Reads a definition file as UTF-8, whatever Flyway's {@code encoding} says about SQL files. Flyway offers only a Reader
 * in that encoding, so text in another is turned back into the file's bytes.
 */
final class ResourceText {
    private ResourceText() {}

    static String read(LoadableResource file, Configuration configuration) {
        try (Reader reader = file.read()) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            if (configuration.getEncoding().equals(StandardCharsets.UTF_8)) {
                return text.toString();
            }
            ByteBuffer bytes = configuration.getEncoding().newEncoder().encode(CharBuffer.wrap(text.toString()));
            return TextFiles.read(
                    new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), bytes.limit()),
                    file.getAbsolutePath());
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(
                    Position.of(file.getAbsolutePath()),
                    "Flyway cannot read this file in its encoding, " + configuration.getEncoding()
                            + ". Save it as UTF-8, and leave Flyway's encoding at that default.");
        } catch (IOException e) {
            throw new InvalidInputException(Position.of(file.getAbsolutePath()), "cannot be read: " + e);
        }
    }
}
