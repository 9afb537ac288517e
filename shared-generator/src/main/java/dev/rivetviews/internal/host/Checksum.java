package dev.rivetviews.internal.host;

import dev.rivetviews.internal.definition.Location;
import dev.rivetviews.internal.dialect.SqlText;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;

/** The SHA-256 of a definition's digest and its location, from which both hosts derive their checksums. It is frozen. */
public record Checksum(String hex) {
    public static Checksum of(String digest, Location location) {
        StringBuilder lines = new StringBuilder(digest).append('\n');
        for (String part : Arrays.asList(
                location.catalog(), location.schema(), location.changesCatalog(), location.changesSchema())) {
            lines.append(Objects.toString(part, "")).append('\n');
        }
        return new Checksum(SqlText.sha256(lines.toString()));
    }

    /** The first 32 bits. */
    public int asInt() {
        return HexFormat.fromHexDigits(hex, 0, 8);
    }
}
