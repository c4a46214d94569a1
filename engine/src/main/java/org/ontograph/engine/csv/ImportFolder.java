package org.ontograph.engine.csv;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The one folder whose files LOAD CSV may read. Neither {@code ..} nor a symbolic link leads out of it. */
public final class ImportFolder {
    private static final int CHUNK_BYTES = 1 << 20;

    private ImportFolder() {}

    /**
     * The next bytes of a file, and none at its end. Null if it cannot be read, for whatever cause, so that the answer
     * tells nothing about the files outside.
     *
     * @param folder null when the administrator has set none
     */
    public static byte @Nullable [] read(@Nullable String folder, String file, long position) {
        if (folder == null) {
            return null;
        }
        try (SeekableByteChannel channel = Files.newByteChannel(locate(folder, file), LinkOption.NOFOLLOW_LINKS)) {
            return Channels.newInputStream(channel.position(position)).readNBytes(CHUNK_BYTES);
        } catch (IOException | InvalidPathException unreadable) {
            return null;
        }
    }

    private static Path locate(String folder, String file) throws IOException {
        Path root = Path.of(folder).toRealPath();
        Path path = root.resolve(file.replaceFirst("^/+", "")).normalize();
        if (path.startsWith(root)) {
            Path real = path.toRealPath();
            if (real.startsWith(root) && Files.isRegularFile(real)) {
                return real;
            }
        }
        throw new NoSuchFileException(file);
    }
}
