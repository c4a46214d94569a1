package org.ontograph.store.packed.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** The content of a file that was whole when it was mapped. */
public final class MappedFile {
    /** Differs once a file was replaced or written to. */
    record Stamp(String inode, long size, FileTime modified) {
        static Stamp of(Path file) throws IOException {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(String.valueOf(attributes.fileKey()), attributes.size(), attributes.lastModifiedTime());
        }
    }

    private final Stamp stamp;
    private final ByteBuffer content;
    private volatile boolean outdated;

    MappedFile(Stamp stamp, ByteBuffer content) {
        this.stamp = stamp;
        this.content = content;
    }

    public ByteBuffer content() {
        return content;
    }

    /** Whether the file was since replaced, deleted or written to. */
    public boolean isOutdated() {
        return outdated;
    }

    boolean isStillAt(Path path) {
        try {
            return stamp.equals(Stamp.of(path));
        } catch (IOException e) {
            return false;
        }
    }

    void outdate() {
        outdated = true;
        Mappings.retired(content.capacity());
    }
}
