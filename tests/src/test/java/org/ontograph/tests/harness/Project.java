package org.ontograph.tests.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The files that tests read: the project's own, and the public test suites beside it. */
public final class Project {
    private Project() {}

    public static Path root() {
        return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve("install.sql")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Run the tests from within the project"));
    }

    /** The openCypher TCK, with features/ and graphs/ in it. Skips the test if it is absent. */
    public static Path tck() {
        return shared("tck");
    }

    /** A folder beside the project. Skips the test if it is absent. */
    public static Path shared(String name) {
        return suite(name).orElseGet(() -> Assumptions.abort("there is no folder " + name));
    }

    /** The folders of answers recorded from Neo4j: the project's own, and the one beside it if that is there. */
    public static List<Path> cases() {
        return Stream.concat(Stream.of(root().resolve("tests/src/test/cases")), suite("cases").stream())
                .toList();
    }

    private static Optional<Path> suite(String name) {
        Path shared = root().resolve(System.getProperty("ontograph.shared", "../shared"));
        Path folder = root().resolve(System.getProperty(
                "ontograph." + name, shared.resolve(name).toString()));
        if (!Files.isDirectory(folder)) {
            announceSkip("there is no " + folder.normalize() + "; name the folder with -Dontograph." + name);
            return Optional.empty();
        }
        return Optional.of(folder);
    }

    public static void announceSkip(String reason) {
        System.err.println("\n*** TESTS ARE SKIPPED: " + reason + " ***\n");
    }
}
