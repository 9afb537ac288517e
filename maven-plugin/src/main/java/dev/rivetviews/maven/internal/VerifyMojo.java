package dev.rivetviews.maven.internal;

import dev.rivetviews.project.internal.build.Build;
import dev.rivetviews.project.internal.build.BuildFailure;
import org.apache.maven.plugins.annotations.Mojo;

/** Compares the live views with the migrations. It only reads, and scans no log. */
@Mojo(name = "verify", threadSafe = true)
public final class VerifyMojo extends ConnectingMojo {
    @Override
    void run(Build build) throws BuildFailure {
        build.verify();
    }
}
