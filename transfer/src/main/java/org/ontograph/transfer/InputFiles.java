package org.ontograph.transfer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ontograph.engine.csv.Compression;

/** Opens the files of an import. */
public final class InputFiles {
    private InputFiles() {}

    public static void requireReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new TransferException(file + " is not a file that can be read");
        }
    }

    /** The content of a plain or a compressed file. */
    public static InputStream open(Path file) throws IOException {
        return Compression.unpack(file.toString(), Files.newInputStream(file));
    }

    public static TransferException unreadable(Path file, IOException failure) {
        return new TransferException("Cannot read " + file + ": " + failure.getMessage(), failure);
    }
}
