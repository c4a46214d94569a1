package org.ontograph.pljava.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Ontograph's files in the server's data directory, which is a backend's working directory. */
public final class ServerFiles {
    private static final Path ROOT = Path.of("ontograph");

    private ServerFiles() {}

    /** Removes all that a folder holds, but for the files under one path. */
    public static void remove(String folder, String exceptFor) throws IOException {
        Path top = confined(folder);
        if (Files.notExists(top)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(top)) {
            for (Path file : tree.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                if (!file.startsWith(exceptFor)) {
                    Files.delete(file);
                }
            }
        }
    }

    private static Path confined(String path) {
        Path file = Path.of(path).normalize();
        if (!file.startsWith(ROOT)) {
            throw new IllegalArgumentException(path + " is outside " + ROOT);
        }
        return file;
    }
}
