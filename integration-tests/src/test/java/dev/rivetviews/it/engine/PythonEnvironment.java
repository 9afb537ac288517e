package dev.rivetviews.it.engine;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The virtual environments, one for each file of requirements. The usual one holds rivet, fakesnow, SQLFluff and ruff. Each
 * is made on first use, under {@code target} or the directory in {@code RIVET_VIEWS_VENV}, and reused until its
 * requirements change.
 */
public final class PythonEnvironment {
    public static final Path SOURCES = Path.of(System.getProperty("project.root"), "integration-tests/src/test/python");

    private static final List<String> INTERPRETERS = List.of("python3", "python3.13", "python3.12", "python3.11");

    private static final Map<Path, Path> READY = new HashMap<>();

    private PythonEnvironment() {}

    /** A command of the usual environment. Without Python the test is skipped, or fails in CI. */
    public static ProcessBuilder command(String program, Object... arguments) {
        return commandOf("requirements.txt", program, arguments);
    }

    /** The same for an engine that is too large to install for tests that do not need it. */
    public static ProcessBuilder commandOf(String requirements, String program, Object... arguments) {
        Suites.requireExtended("Python");
        return Processes.command(
                directory(SOURCES.resolve(requirements)).resolve("bin").resolve(program), arguments);
    }

    private static synchronized Path directory(Path requirements) {
        if (!READY.containsKey(requirements)) {
            Availability.require(
                    !System.getProperty("os.name").startsWith("Windows"), "rivet and chDB have no build for Windows");
            try {
                READY.put(requirements, findOrMake(requirements));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return READY.get(requirements);
    }

    private static Path findOrMake(Path requirements) throws IOException {
        Path parent = Optional.ofNullable(System.getenv("RIVET_VIEWS_VENV"))
                .map(Path::of)
                .orElse(Path.of(System.getProperty("project.root"), "integration-tests/target/venv"))
                .toAbsolutePath();
        Files.createDirectories(parent);
        Path directory = parent.resolve(Integer.toHexString(Arrays.hashCode(Files.readAllBytes(requirements))));
        // Written last, so an interrupted installation is started again.
        Path installed = directory.resolve("requirements.txt");
        try (FileChannel otherBuilds =
                FileChannel.open(parent.resolve(directory.getFileName() + ".lock"), CREATE, WRITE)) {
            otherBuilds.lock();
            if (!Files.exists(installed) || Files.mismatch(installed, requirements) >= 0) {
                Processes.run(Processes.command(interpreter(), "-m", "venv", "--clear", directory));
                Processes.run(Processes.command(
                        directory.resolve("bin/pip"),
                        "install",
                        "--disable-pip-version-check",
                        "--no-compile",
                        "--no-deps",
                        "--requirement",
                        requirements));
                Files.copy(requirements, installed);
            }
        }
        return directory;
    }

    private static String interpreter() {
        Optional<String> found = Stream.concat(Stream.ofNullable(System.getenv("PYTHON")), INTERPRETERS.stream())
                .filter(PythonEnvironment::isSuitable)
                .findFirst();
        Availability.require(found.isPresent(), "Python 3.11 or newer, with its venv module, is not on the PATH");
        return found.orElseThrow();
    }

    private static boolean isSuitable(String interpreter) {
        try {
            String check = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
            return Processes.attempt(Processes.command(interpreter, "-c", check))
                            .exitCode()
                    == 0;
        } catch (UncheckedIOException notInstalled) {
            return false;
        }
    }
}
