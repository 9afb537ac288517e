package dev.rivetviews.flyway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest extends Project {
    private static final String NAME = "V1__orders.rivet.yaml";
    private static final String TEXT = BY_ID + "remarks: Größe 注文\n";
    private static final String BOM = "\uFEFF";

    @ParameterizedTest
    @CsvSource({"UTF-8, true, UTF-8", "UTF-8, false, ISO-8859-1", "UTF-16LE, true, ISO-8859-1", "UTF-16BE, true, UTF-16"
    })
    void theChecksumIsThatOfACleanFile(Charset saved, boolean marked, Charset flywayEncoding) throws IOException {
        int clean = cleanChecksum();
        byte[] bytes = ((marked ? BOM : "") + TEXT.replace("\n", "\r\n")).getBytes(saved);

        write(NAME, bytes);
        assertThat(checksum(configure().encoding(flywayEncoding))).isEqualTo(clean);

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jarOf(bytes)}, getClass().getClassLoader())) {
            assertThat(checksum(configure(loader).locations("classpath:packed").encoding(flywayEncoding)))
                    .isEqualTo(clean);
        }
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() {
        write(NAME, (BY_ID + "remarks: Größe").getBytes(ISO_8859_1));

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(NAME, "Save it as UTF-8");
        write(NAME, (BOM + TEXT).getBytes(UTF_16LE));
        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(NAME, "Save it as UTF-8");
    }

    @Test
    void aFileOverTheLimitIsRefused() {
        write(NAME, BY_ID + "#".repeat(17 << 20));

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(NAME, "16 MB");
    }

    private int cleanChecksum() {
        write(NAME, TEXT);
        return checksum(configure());
    }

    private static int checksum(FluentConfiguration configuration) {
        return configuration.load().info().pending()[0].getChecksum();
    }

    private URL jarOf(byte[] bytes) throws IOException {
        Path jar = folder.resolve("my app+1.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("packed/"));
            out.putNextEntry(new JarEntry("packed/" + NAME));
            out.write(bytes);
        }
        return jar.toUri().toURL();
    }
}
