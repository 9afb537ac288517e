package dev.rivetviews.flyway;

import java.util.stream.Stream;

/** A class that users put in Flyway's configuration, which then cannot be loaded without this jar. */
interface NeedsTheJar {
    static boolean isAmong(Object[] configured) {
        return Stream.of(configured).anyMatch(NeedsTheJar.class::isInstance);
    }
}
