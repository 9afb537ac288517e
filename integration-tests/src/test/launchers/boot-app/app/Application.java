package app;

import dev.rivetviews.flyway.RivetVerifyCallback;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;

/** Starts, which migrates, and stops. */
@SpringBootApplication
@Import(RivetVerifyCallback.class)
public class Application {
    public static void main(String[] arguments) {
        SpringApplication.run(Application.class, arguments).close();
    }
}
