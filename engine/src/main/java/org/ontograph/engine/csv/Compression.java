package org.ontograph.engine.csv;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.IOUtils;

/** Unpacks a file whose name ends in {@code .gz}, or in {@code .zip} if the archive has one file. */
public final class Compression {
    private Compression() {}

    /** Takes over the stream, and closes it on failure. */
    public static InputStream unpack(String name, InputStream bytes) throws IOException {
        try {
            String lower = name.toLowerCase(Locale.ROOT);
            return lower.endsWith(".gz")
                    ? new GZIPInputStream(bytes)
                    : lower.endsWith(".zip") ? onlyEntry(new ZipInputStream(bytes)) : bytes;
        } catch (IOException failure) {
            IOUtils.closeQuietly(bytes);
            throw failure;
        }
    }

    private static InputStream onlyEntry(ZipInputStream archive) throws IOException {
        if (!toNextFile(archive)) {
            throw new IOException("this is no zip archive, or an empty one.");
        }
        return new FilterInputStream(archive) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0 && toNextFile(archive)) {
                    throw new IOException("the archive has several files. Unpack it, and name each.");
                }
                return count;
            }
        };
    }

    /** Passes over folders, and the hidden files that macOS adds. */
    private static boolean toNextFile(ZipInputStream archive) throws IOException {
        for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            if (!entry.isDirectory() && !entry.getName().matches("(.*/)?\\.[^/]*")) {
                return true;
            }
        }
        return false;
    }
}
