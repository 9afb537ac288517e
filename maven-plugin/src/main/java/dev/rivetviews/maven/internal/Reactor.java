package dev.rivetviews.maven.internal;

import dev.rivetviews.project.internal.build.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.InputLocation;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/** Skips a module that has no views, but fails one whose project file has gone missing. */
record Reactor(MavenSession session, MojoExecution execution, Log log) {
    /** Empty if the module is passed over. */
    Optional<Path> projectFile(MavenProject module) {
        Path file = fileOf(module);
        if (Files.exists(file) || mustHaveOne(module)) {
            return Optional.of(file);
        }
        if (module.equals(session.getTopLevelProject())
                && session.getProjects().size() > 1
                && session.getProjects().stream().noneMatch(other -> Files.exists(fileOf(other)))) {
            log.warn("No module of this build has a " + Build.PROJECT_FILE + ".");
        } else {
            log.info("Skipped: this module has no " + Build.PROJECT_FILE + ".");
        }
        return Optional.empty();
    }

    private boolean mustHaveOne(MavenProject module) {
        if (execution.getSource() == MojoExecution.Source.CLI) {
            return session.getProjects().size() == 1;
        }
        // A POM project may declare the plugin only for its children.
        return !module.getPackaging().equals("pom") && declaresThePlugin(module);
    }

    private boolean declaresThePlugin(MavenProject module) {
        InputLocation declared = execution.getPlugin().getLocation("artifactId");
        return declared == null
                || declared.getSource() == null
                || module.getFile().getPath().equals(declared.getSource().getLocation());
    }

    private static Path fileOf(MavenProject module) {
        return module.getBasedir().toPath().resolve(Build.PROJECT_FILE);
    }
}
