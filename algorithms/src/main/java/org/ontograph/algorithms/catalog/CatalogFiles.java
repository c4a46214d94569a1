package org.ontograph.algorithms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** The names of the catalog's files and folders, none of which holds a user's text. */
final class CatalogFiles {
    private static final String PART = "part_";
    private static final int TIME_DIGITS = 16;

    private CatalogFiles() {}

    /** What a folder holds; nothing if it is not there. */
    static List<String> names(Path folder) {
        return List.of(requireNonNullElse(folder.toFile().list(), new String[0]));
    }

    static String unique() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(random.nextLong(), random.nextLong() ^ System.nanoTime()).toString();
    }

    static String digest(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    /** Such names sort by time, and then by place. */
    static String newPart(Instant time, int place) {
        HexFormat hex = HexFormat.of();
        return PART
                + hex.toHexDigits(ChronoUnit.MICROS.between(Instant.EPOCH, time))
                + hex.toHexDigits(place)
                + unique();
    }

    static boolean isPart(String name) {
        return name.startsWith(PART);
    }

    static Instant timeOf(String part) {
        return Instant.EPOCH.plus(
                HexFormat.fromHexDigitsToLong(part, PART.length(), PART.length() + TIME_DIGITS), ChronoUnit.MICROS);
    }

    /** The size of all files in and below a folder. */
    static long bytes(Path path) {
        return Files.isDirectory(path)
                ? names(path).stream()
                        .mapToLong(name -> bytes(path.resolve(name)))
                        .sum()
                : path.toFile().length();
    }

    static Duration age(Path path) {
        return Duration.ofMillis(System.currentTimeMillis() - path.toFile().lastModified());
    }
}
