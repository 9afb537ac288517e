package app;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.flyway.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;

/** Starts, which migrates, and stops. */
@SpringBootApplication
public class Application {
    public static void main(String[] arguments) {
        SpringApplication.run(Application.class, arguments).close();
    }

    @Bean
    FlywayConfigurationCustomizer rivetViews() {
        return flyway -> flyway.resolvers("dev.rivetviews.flyway.RivetViewsResolver");
    }
}
