package org.ontograph.bench.ldbc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A generated social network, as CSV files for {@code neo4j-admin}. Ids count from 0, and comments follow posts.
 *
 * @param hasDateTimes whether dates are values of that type, as BI wants them, and not milliseconds
 */
record Network(Path folder, boolean hasDateTimes, int persons, int forums, int posts, int comments) {
    static final Instant START = Instant.parse("2010-01-01T00:00:00Z");
    static final Instant END = Instant.parse("2013-01-01T00:00:00Z");
    static final int FIRST_COUNTRY = 6;
    static final int FIRST_CITY = 117;

    static Network in(Path folder) throws IOException {
        try (Stream<String> persons = Files.lines(folder.resolve("Person.csv"))) {
            return new Network(
                    folder.toAbsolutePath(),
                    persons.findFirst().orElse("").contains(":datetime"),
                    rows(folder, "Person"),
                    rows(folder, "Forum"),
                    rows(folder, "Post"),
                    rows(folder, "Comment"));
        }
    }

    String name() {
        return folder.getFileName().toString();
    }

    int messages() {
        return posts + comments;
    }

    /** The file that has the options of an import, one a line. */
    Path importOptions() {
        return folder.resolve("import.args");
    }

    /** Those that LDBC's own implementations for Neo4j have. */
    List<String> indexes() {
        Stream<String> keys = Stream.of(
                        "City", "Comment", "Country", "Forum", "Message", "Organisation", "Person", "Post", "Tag")
                .map(label -> "CREATE CONSTRAINT IF NOT EXISTS FOR (n:" + label + ") REQUIRE n.id IS UNIQUE");
        Stream<String> common = Stream.of(
                "(n:Country) ON (n.name)",
                "(n:Person) ON (n.firstName)",
                "(n:Tag) ON (n.name)",
                "(n:TagClass) ON (n.name)",
                "(n:Message) ON (n.creationDate)",
                "(n:Post) ON (n.creationDate)");
        Stream<String> forBi = hasDateTimes
                ? Stream.of("(n:Forum) ON (n.creationDate)", "()-[r:KNOWS]-() ON (r.creationDate)")
                : Stream.empty();
        return Stream.concat(keys, Stream.concat(common, forBi).map(on -> "CREATE INDEX IF NOT EXISTS FOR " + on))
                .toList();
    }

    private static int rows(Path folder, String label) throws IOException {
        try (Stream<String> lines = Files.lines(folder.resolve(label + ".csv"))) {
            return Math.toIntExact(lines.count() - 1);
        }
    }
}
