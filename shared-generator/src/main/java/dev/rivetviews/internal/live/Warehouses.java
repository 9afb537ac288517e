package dev.rivetviews.internal.live;

import dev.rivetviews.definition.Warehouse;
import dev.rivetviews.internal.definition.Choices;
import dev.rivetviews.internal.definition.Key;
import dev.rivetviews.internal.problem.InvalidInputException;
import dev.rivetviews.internal.problem.Spelling;
import dev.rivetviews.internal.warehouse.Backends;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which warehouse a database is. */
public final class Warehouses {
    private static final Pattern URL_SCHEME = Pattern.compile("(?:jdbc|offline)((?::[\\w-]+){1,3})");

    /** Liquibase asks several times for each change. */
    private static final Map<String, Optional<Warehouse>> BY_PRODUCT = new ConcurrentHashMap<>();

    private Warehouses() {}

    /** Takes a JDBC product name or a Liquibase short name. */
    public static Optional<Warehouse> fromProductName(String productName) {
        return BY_PRODUCT.computeIfAbsent(
                productName.strip().toLowerCase(Locale.ROOT),
                name -> Arrays.stream(Warehouse.values())
                        .filter(warehouse ->
                                name.matches(Backends.of(warehouse).traits().productNames()))
                        .findFirst());
    }

    /** Also sees through one wrapping driver, as in {@code jdbc:p6spy:postgresql:}. */
    public static Optional<Warehouse> fromUrl(String url) {
        Matcher scheme = URL_SCHEME.matcher(url);
        if (!scheme.lookingAt()) {
            return Optional.empty();
        }
        return Pattern.compile(":")
                .splitAsStream(scheme.group(1).substring(1))
                .limit(2)
                .flatMap(part -> Choices.find(Warehouse.class, part).stream())
                .findFirst();
    }

    public static InvalidInputException unsupported(String name, String remedy) {
        return new InvalidInputException(List.of(Key.WAREHOUSE.problem(
                "the database is " + Spelling.quote(name) + ", but views can be generated only for "
                        + String.join(", ", Choices.texts(Warehouse.class)) + ". " + remedy)));
    }

    /** Throws {@link InvalidInputException} if it is none of the supported warehouses. */
    public static Warehouse of(Connection connection) throws SQLException {
        String product = connection.getMetaData().getDatabaseProductName();
        return fromProductName(product)
                .orElseThrow(() -> new InvalidInputException("Rivet Views does not support " + product
                        + ". The warehouses are " + String.join(", ", Choices.texts(Warehouse.class)) + "."));
    }
}
