package dev.rivetviews.example;

import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Runs the migrations in {@code db/migration}. */
final class FlywayHost implements Host {
    @Override
    public String name() {
        return "Flyway";
    }

    @Override
    public void applyNext(String url) {
        FluentConfiguration flyway = Flyway.configure()
                .dataSource(url, "sa", "")
                .resolvers("dev.rivetviews.flyway.RivetViewsResolver")
                .callbacks("dev.rivetviews.flyway.RivetVerifyCallback");
        flyway.target("next").load().migrate();
    }

    @Override
    public String historyQuery() {
        return """
                SELECT "version", REGEXP_REPLACE("script", ' [(].*', '') AS "script", "checksum"
                FROM "flyway_schema_history"
                WHERE "installed_rank" > 0 ORDER BY "installed_rank"
                """;
    }
}
