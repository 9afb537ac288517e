package dev.rivetviews.it.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Installs programs from conda-forge into {@code target}. */
public final class Conda {
    private Conda() {}

    /**
     * Returns the folder of the package's programs.
     *
     * @param options further ones of {@code micromamba create}
     */
    public static Path install(String name, String version, String... options) throws IOException {
        Suites.requireExtended(name);
        Path prefix = Path.of(System.getProperty("project.root"), "integration-tests/target", name + "-" + version);
        // Written last, so an interrupted installation is started again.
        Path done = prefix.resolve("installed");
        if (Files.notExists(done)) {
            Availability.require(isPresent(), name + " is installed by micromamba, which is not on the PATH");
            ProcessBuilder create = Processes.command(
                    "micromamba",
                    "create",
                    "--yes",
                    "--quiet",
                    "--prefix",
                    prefix,
                    "--override-channels",
                    "--channel",
                    "conda-forge",
                    name + "=" + version);
            create.command(
                    Stream.concat(create.command().stream(), Stream.of(options)).toList());
            Processes.run(create);
            Files.createFile(done);
        }
        return prefix.resolve("bin");
    }

    private static boolean isPresent() {
        try {
            return Processes.attempt(Processes.command("micromamba", "--version"))
                            .exitCode()
                    == 0;
        } catch (UncheckedIOException notInstalled) {
            return false;
        }
    }
}
