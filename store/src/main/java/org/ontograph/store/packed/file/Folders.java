package org.ontograph.store.packed.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Folders of derived files, which other processes may be changing at the same time. */
public final class Folders {
    private Folders() {}

    /** Deletes a folder with its files, and tells whether it is gone. Whatever stays is left to a later try. */
    public static boolean delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
            return Files.notExists(folder);
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }
}
