package org.ontograph.engine;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.packed.file.Folders;

/**
 * A private folder in {@code java.io.tmpdir} that goes when this process ends. It holds graphs' data, so if the process
 * is killed, the next one removes it: a lock tells which folders are still in use.
 */
final class ProcessScratchFolder {
    private static final String PREFIX = "ontograph-scratch-";
    private static final String LOCK = "lock";

    private static @Nullable Path folder;

    private ProcessScratchFolder() {}

    static synchronized Path get() {
        if (folder == null) {
            try {
                folder = create();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return folder;
    }

    private static Path create() throws IOException {
        Path created = Files.createTempDirectory(PREFIX);
        try (DirectoryStream<Path> others =
                Files.newDirectoryStream(requireNonNull(created.getParent()), PREFIX + "*")) {
            for (Path other : others) {
                if (isAbandoned(other, created)) {
                    Folders.delete(other);
                }
            }
        }
        Path draft = created.resolve(LOCK + ".new");
        FileChannel lock = FileChannel.open(draft, CREATE_NEW, WRITE);
        lock.lock();
        Files.move(draft, created.resolve(LOCK));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try (lock) {
                Folders.delete(created);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
        return created;
    }

    private static boolean isAbandoned(Path other, Path own) {
        try (FileChannel lock = FileChannel.open(other.resolve(LOCK), WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))
                    && lock.tryLock() != null;
        } catch (IOException e) {
            return false;
        }
    }
}
