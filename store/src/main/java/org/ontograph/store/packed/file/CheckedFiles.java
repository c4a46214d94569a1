package org.ontograph.store.packed.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * Files that are whole or not there. Each is written under another name and then renamed, and ends with a checksum of its
 * content and its path, so that it cannot pass for another.
 */
public final class CheckedFiles {
    /** PostgreSQL stops when its disk is full, so this much is always left to it. */
    private static final long LEAST_FREE_BYTES = 2L << 30;

    private static final int CHUNK_BYTES = 256 << 10;

    private static final FileAttribute<Set<PosixFilePermission>> PRIVATE_FOLDER =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

    private CheckedFiles() {}

    public static void createFolder(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(folder, PRIVATE_FOLDER);
        } else {
            Files.createDirectories(folder);
        }
    }

    static void write(Path folder, String name, ByteBuffer... pieces) throws IOException {
        write(folder, name, List.of(pieces));
    }

    /** Each piece is written before the next is asked for. */
    public static void write(Path folder, String name, Iterable<ByteBuffer> pieces) throws IOException {
        if (Files.getFileStore(folder).getUsableSpace() < LEAST_FREE_BYTES) {
            throw new IOException("The disk is nearly full");
        }
        Path draft = Files.createTempFile(folder, "draft", null);
        try (FileChannel file = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            Checksum checksum = checksum(folder, name);
            for (ByteBuffer piece : pieces) {
                checksum.update(piece.duplicate());
                writeAll(file, piece);
            }
            writeAll(file, ByteBuffer.allocate(Long.BYTES).putLong(0, checksum.getValue()));
            Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The checksum is taken through reads, since a fault in a mapping could not be caught while it is computed. */
    public static ByteBuffer map(Path folder, String name) throws IOException {
        try (FileChannel file = FileChannel.open(folder.resolve(name))) {
            long size = file.size() - Long.BYTES;
            Checksum checksum = checksum(folder, name);
            ByteBuffer chunk = ByteBuffer.allocate((int) Math.min(CHUNK_BYTES, file.size()));
            for (long done = 0; done < size; done += chunk.limit()) {
                readAll(file, chunk.clear().limit((int) Math.min(CHUNK_BYTES, size - done)));
                checksum.update(chunk.flip());
            }
            ByteBuffer trailer = ByteBuffer.allocate(Long.BYTES);
            readAll(file, trailer);
            if (trailer.getLong(0) != checksum.getValue()) {
                throw new IOException(name + " is damaged");
            }
            return Mappings.map(file).slice(0, (int) size).order(ByteOrder.nativeOrder());
        }
    }

    private static Checksum checksum(Path folder, String name) {
        Checksum checksum = new CRC32C();
        checksum.update((folder.getFileName() + "/" + name).getBytes(StandardCharsets.UTF_8));
        return checksum;
    }

    /** In chunks, since the JDK keeps a native buffer as large as the largest write. */
    private static void writeAll(FileChannel file, ByteBuffer bytes) throws IOException {
        for (int done = 0; done < bytes.limit(); ) {
            done += file.write(bytes.slice(done, Math.min(CHUNK_BYTES, bytes.limit() - done)));
        }
    }

    private static void readAll(FileChannel file, ByteBuffer into) throws IOException {
        while (into.hasRemaining()) {
            if (file.read(into) < 0) {
                throw new EOFException();
            }
        }
    }
}
