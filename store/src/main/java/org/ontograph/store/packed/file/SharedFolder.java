package org.ontograph.store.packed.file;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder of files that several processes write and map. No failure leaves it: a file that cannot be read is not there,
 * and one that cannot be written is not kept. It is watched, so that a mapping ends when its file is touched.
 */
public final class SharedFolder {
    private static @Nullable WatchService watcher;

    private final Path path;
    private final Map<String, MappedFile> mapped = new HashMap<>();
    private @Nullable WatchKey watch;

    public SharedFolder(Path path) {
        this.path = path;
    }

    public Path path() {
        return path;
    }

    public boolean has(String name) {
        return Files.exists(path.resolve(name));
    }

    /** Tells whether the file was written. */
    public boolean write(String name, ByteBuffer... pieces) {
        try {
            CheckedFiles.createFolder(path);
            CheckedFiles.write(path, name, pieces);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public @Nullable MappedFile map(String name) {
        try {
            if (!has(name)) {
                return null;
            }
            startWatching();
            MappedFile file = new MappedFile(MappedFile.Stamp.of(path.resolve(name)), CheckedFiles.map(path, name));
            synchronized (this) {
                Optional.ofNullable(mapped.put(name, file)).ifPresent(MappedFile::outdate);
            }
            return file;
        } catch (IOException e) {
            return null;
        }
    }

    /** Marks the mappings whose files were touched, and tells whether there were any. */
    public synchronized boolean noticeChanges() {
        if (watch == null) {
            return false;
        }
        int before = mapped.size();
        for (WatchEvent<?> event : watch.pollEvents()) {
            if (event.context() instanceof Path file) {
                check(file.toString(), event.kind() == ENTRY_MODIFY);
            } else {
                List.copyOf(mapped.keySet()).forEach(name -> check(name, false));
            }
        }
        if (!watch.isValid()) {
            forget();
        }
        return mapped.size() < before;
    }

    /** Outdates all mappings. */
    public synchronized void forget() {
        mapped.values().forEach(MappedFile::outdate);
        mapped.clear();
        if (watch != null) {
            watch.cancel();
            watch = null;
        }
    }

    private void check(String name, boolean writtenTo) {
        MappedFile file = mapped.get(name);
        if (file != null && (writtenTo || !file.isStillAt(path.resolve(name)))) {
            mapped.remove(name);
            file.outdate();
        }
    }

    private synchronized void startWatching() throws IOException {
        if (watch == null) {
            watch = path.register(watcher(), ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
        }
    }

    /** One for the process, since a user may have only 128. Keys are asked directly, so its queue is never read. */
    private static synchronized WatchService watcher() throws IOException {
        if (watcher == null) {
            watcher = FileSystems.getDefault().newWatchService();
        }
        return watcher;
    }
}
