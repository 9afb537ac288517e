package dev.rivetviews.project.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project folder, whose path has a space. */
abstract class InSandbox {
    Sandbox box;

    @BeforeEach
    void openSandbox(@TempDir Path folder) throws IOException {
        box = new Sandbox(Files.createDirectory(folder.resolve("my project")));
    }
}
