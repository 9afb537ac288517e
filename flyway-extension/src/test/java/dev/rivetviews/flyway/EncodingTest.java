package dev.rivetviews.flyway;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.resource.LoadableResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest extends Project {
    private static final String NAME = "V1__orders.rivet.yaml";
    private static final String TEXT = BY_ID + "remarks: Größe 注文\n";
    private static final String BOM = "\uFEFF";

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true, UTF-8",
        "UTF-16LE, true, UTF-8",
        "UTF-16BE, true, UTF-8",
        "UTF-8, false, ISO-8859-1",
        "UTF-8, true, windows-1252",
        "UTF-8, false, UTF-16",
        "UTF-16LE, true, US-ASCII"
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

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(NAME + ":4:", "Save it as UTF-8");
    }

    @Test
    void aFileOverTheLimitIsRefused() {
        write(NAME, BY_ID + "#".repeat(17 << 20));

        assertThatThrownBy(flyway()::migrate).hasMessageContainingAll(NAME, "16 MB");
    }

    @Test
    void aLocationWithoutBytesIsReadThroughItsReader() {
        int clean = cleanChecksum();

        assertThat(checksum(remote(TEXT.getBytes(UTF_8), UTF_8))).isEqualTo(clean);
        assertThat(checksum(remote((BOM + TEXT).getBytes(UTF_16LE), ISO_8859_1)))
                .isEqualTo(clean);
        assertThatThrownBy(() -> checksum(remote((BOM + TEXT).getBytes(UTF_16LE), UTF_8)))
                .hasMessageContainingAll(NAME, "Save it as UTF-8");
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

    private FluentConfiguration remote(byte[] bytes, Charset encoding) {
        return configure().encoding(encoding).resourceProvider(new RemoteFile(bytes, encoding));
    }

    /** One file that is neither on disk nor on the class path, as in an object store. */
    private static final class RemoteFile extends LoadableResource implements ResourceProvider {
        private final byte[] bytes;
        private final Charset encoding;

        RemoteFile(byte[] bytes, Charset encoding) {
            this.bytes = bytes;
            this.encoding = encoding;
        }

        @Override
        public LoadableResource getResource(String name) {
            return name.equals(NAME) ? this : null;
        }

        @Override
        public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
            return NAME.startsWith(prefix) && List.of(suffixes).stream().anyMatch(NAME::endsWith)
                    ? List.of(this)
                    : List.of();
        }

        @Override
        public Reader read() {
            return new InputStreamReader(new ByteArrayInputStream(bytes), encoding.newDecoder());
        }

        @Override
        public String getAbsolutePath() {
            return "bucket/" + NAME;
        }

        @Override
        public String getAbsolutePathOnDisk() {
            return getAbsolutePath();
        }

        @Override
        public String getFilename() {
            return NAME;
        }

        @Override
        public String getRelativePath() {
            return NAME;
        }
    }
}
