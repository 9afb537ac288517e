package dev.rivetviews.project.internal.history;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A lock file that one process holds at a time, and removes when it is done. */
final class ProcessLock implements AutoCloseable {
    /** Closing any channel to a file releases the process's lock on it, so a second taker here must not open one. */
    private static final Set<Path> TAKEN = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final List<FileChannel> channels = new ArrayList<>();
    private boolean held;

    private ProcessLock(Path file) {
        this.file = file;
    }

    /** Empty if another has it, or had it a moment ago. */
    static Optional<ProcessLock> take(Path path) throws IOException {
        Path file = Objects.requireNonNull(path.toAbsolutePath().getParent())
                .toRealPath()
                .resolve(path.getFileName());
        if (!TAKEN.add(file)) {
            return Optional.empty();
        }
        ProcessLock processLock = new ProcessLock(file);
        try {
            processLock.held = processLock.open().tryLock() != null && processLock.isStillAtItsPath();
        } finally {
            if (!processLock.held) {
                processLock.close();
            }
        }
        return processLock.held ? Optional.of(processLock) : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        try {
            if (held) {
                held = false;
                Files.deleteIfExists(file);
            }
        } finally {
            try {
                for (FileChannel channel : channels) {
                    channel.close();
                }
            } finally {
                TAKEN.remove(file);
            }
        }
    }

    /** The last holder may have removed the file after we opened it. Only the same file overlaps our own lock. */
    private boolean isStillAtItsPath() throws IOException {
        try {
            open().tryLock();
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }

    private FileChannel open() throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channels.add(channel);
        return channel;
    }
}
