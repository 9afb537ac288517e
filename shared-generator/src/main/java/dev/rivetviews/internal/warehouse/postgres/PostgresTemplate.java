package dev.rivetviews.internal.warehouse.postgres;

import dev.rivetviews.internal.dialect.Gap;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SQL with a {@link Gap} for what only the catalog knows, which the script fills when it runs.
 */
final class PostgresTemplate {
    /** The schema and prefix of the view's own objects. */
    static final String OWN = Gap.of("own");

    /** The log's data columns, and the same of the row that an upsert proposes. */
    static final String COLUMNS = Gap.of("columns");

    static final String EXCLUDED_COLUMNS = Gap.of("excluded");

    /** Tells apart the triggers of views that have one name and one log. */
    static final String SCHEMA_TAG = Gap.of("schema");

    /** The schema that the log was deployed in, as the first item of a list. */
    static final String LOG_SCHEMA = Gap.of("log_schema");

    private PostgresTemplate() {}

    /** A resource beside this class, with its {{names}} replaced. */
    static String resource(String name, Map<String, String> values) {
        try (InputStream in = PostgresTemplate.class.getResourceAsStream(name + ".sql")) {
            return Pattern.compile("\\{\\{(\\w+)}}")
                    .matcher(new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(match ->
                            Matcher.quoteReplacement(values.getOrDefault(match.group(1), Gap.of(match.group(1)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
