package org.ontograph.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.Notification;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** The rows expected here are those that Neo4j 5.26 gives for the same files. */
class LoadCsvTest {
    @TempDir
    private Path outside;

    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        // The PL/Java host reads as PostgreSQL's account.
        assertThat(outside.toFile().setExecutable(true, false)).isTrue();
        folder = Files.createDirectory(outside.resolve("import"));
    }

    @OnBothHosts
    void recordsAreReadAsNeo4jReadsThem(TestGraph graph) throws IOException {
        Files.writeString(
                folder.resolve("a b.csv"), "\uFEFFa,b,c\r\n1,,\"\"\r\n\r\n2, x ,\"y \"\"q\"\"\nz\"\r\n3\r\n,,\r\n");
        Files.writeString(folder.resolve("semicolons.csv"), "a;b\n1,5;라일락", StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("long.csv"), "가나다,0123456789\n".repeat(120_000));
        withFolder(graph, () -> {
            assertThat(column(graph, "LOAD CSV FROM 'file:///a%20b.csv' AS row RETURN [linenumber()] + row"))
                    .containsExactly(
                            List.of(1L, "a", "b", "c"),
                            Arrays.asList(2L, "1", null, ""),
                            List.of(3L, "2", " x ", "y \"q\"\nz"),
                            List.of(4L, "3"),
                            Arrays.asList(5L, null, null, null));
            assertThat(
                            column(
                                    graph,
                                    "LOAD CSV WITH HEADERS FROM 'file:///semicolons.csv' AS row FIELDTERMINATOR ';' RETURN [row, file()]"))
                    .containsExactly(List.of(Map.of("a", "1,5", "b", "라일락"), "///semicolons.csv"));
            assertThat(column(graph, "LOAD CSV FROM 'file:///long.csv' AS row WITH row, count(*) AS n RETURN row + n"))
                    .containsExactly(List.of("가나다", "0123456789", 120_000L));
        });
    }

    @OnBothHosts
    void gzipFilesThatWereJoinedAreReadToTheirEnd(TestGraph graph) throws IOException {
        for (int i = 0; i < 200; i++) {
            try (OutputStream member = new GZIPOutputStream(Files.newOutputStream(
                    folder.resolve("joined.csv.gz"), StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
                member.write((i + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        withFolder(
                graph, () -> assertThat(column(graph, "LOAD CSV FROM 'file:///joined.csv.gz' AS row RETURN count(*)"))
                        .containsExactly(200L));
    }

    @OnBothHosts
    void backslashesEmptyHeadingsAndArchivesAreReadAsInNeo4j(TestGraph graph) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("escapes.zip")))) {
            zip.putNextEntry(new ZipEntry("escapes.csv"));
            zip.write("a,,b,c\n\"say \\\"hi\\\", ok\",\"p\\\\q\",\"r\\ns\",t\\\\u".getBytes(StandardCharsets.UTF_8));
        }
        // Neo4j refuses this one.
        Files.writeString(folder.resolve("paths.csv"), "\"C:\\dir\\\",2\n3,4\n");
        withFolder(graph, () -> {
            assertThat(column(graph, "LOAD CSV WITH HEADERS FROM 'file:///escapes.zip' AS row RETURN row"))
                    .containsExactly(Map.of("a", "say \"hi\", ok", "", "p\\q", "b", "r\\ns", "c", "t\\\\u"));
            assertThat(column(graph, "LOAD CSV FROM 'file:///paths.csv' AS row RETURN row[0]"))
                    .containsExactly("C:\\dir\\", "3");
        });
    }

    @OnBothHosts
    void aColumnThatTheHeaderLacksIsNotified(TestGraph graph) throws IOException {
        Files.writeString(folder.resolve("people.csv"), "id;name\n1;Ada\n2\n");
        String load = "LOAD CSV WITH HEADERS FROM 'file:///people.csv' AS row ";
        withFolder(graph, () -> {
            assertThat(notes(graph, load + "CREATE ({name: row.name})"))
                    .singleElement()
                    .asString()
                    .contains("FIELDTERMINATOR ';'");
            assertThat(notes(graph, load + "FIELDTERMINATOR ';' CREATE ({name: row['Name']})"))
                    .singleElement()
                    .asString()
                    .contains("Did you mean `name`");
            assertThat(notes(graph, load + "FIELDTERMINATOR ';' CREATE ({name: row.name})"))
                    .isEmpty();
        });
    }

    private static List<String> notes(TestGraph graph, String statement) {
        try (Session session = graph.session()) {
            return session.run(statement).consume().notifications().stream()
                    .map(Notification::description)
                    .toList();
        }
    }

    @OnBothHosts
    void jsonIsLoadedFromTheSameFolderOnly(TestGraph graph) throws IOException {
        Files.writeString(outside.resolve("secret.json"), "{}");
        Files.writeString(folder.resolve("lines.json"), "{\"ids\": [1, 2]}\n[{\"ids\": [3]}, {}]");
        Files.writeString(folder.resolve("cut.json"), "{\"ids\": [1");
        withFolder(graph, () -> {
            assertThat(column(graph, "CALL apoc.load.json('file:///lines.json')"))
                    .containsExactly(Map.of("ids", List.of(1L, 2L)), Map.of("ids", List.of(3L)), Map.of());
            assertThat(column(graph, "CALL apoc.load.json('lines.json', '$..ids[0]', {pathOptions: []})"))
                    .containsExactly(Map.of("result", List.of(1L)), Map.of("result", List.of(3L)));
            assertThat(column(graph, "CALL apoc.load.jsonArray('lines.json', '$..ids[0]', {pathOptions: []})"))
                    .containsExactly(List.of(1L), List.of(3L));
            assertThat(column(graph, "CALL apoc.load.json('absent.json', '', {failOnError: false})"))
                    .isEmpty();
            assertThatThrownBy(() -> graph.run("CALL apoc.load.json('cut.json')"))
                    .hasMessageContaining("not JSON");
            assertThatThrownBy(() -> graph.run("CALL apoc.load.json('../secret.json')"))
                    .hasMessageContaining("import.folder");
        });
    }

    @OnBothHosts
    void nothingOutsideTheFolderIsRead(TestGraph graph) throws IOException {
        Path secret = Files.writeString(outside.resolve("secret.csv"), "secret");
        Files.writeString(folder.resolve("open.csv"), "open");
        Files.createSymbolicLink(folder.resolve("link.csv"), secret);
        Files.createSymbolicLink(folder.resolve("up"), outside);
        Files.createSymbolicLink(folder.resolve("alias.csv"), folder.resolve("open.csv"));

        assertRefused(graph, "file:///open.csv", "import.folder");
        withFolder(graph, () -> {
            assertThat(column(graph, "LOAD CSV FROM 'file:///alias.csv' AS row RETURN row[0]"))
                    .containsExactly("open");
            for (String file : List.of(
                    "/../secret.csv",
                    "/%2e%2e/secret.csv",
                    "/link.csv",
                    "/up/secret.csv",
                    secret.toString(),
                    "/",
                    "/open.csv%00")) {
                assertRefused(graph, "file://" + file, "Couldn't load the external resource");
            }
            assertRefused(graph, "http://" + graph.server().boltUri().getAuthority() + "/open.csv", "fetches nothing");
        });
    }

    @OnBothHosts
    void aBrokenFileIsNamedWithItsLineAndWritesNothing(TestGraph graph) throws IOException {
        Files.writeString(folder.resolve("open-quote.csv"), "a\nb\n\"c\nd\n");
        withFolder(
                graph,
                () -> assertRefused(graph, "file:///open-quote.csv", "open-quote.csv, line 3: a quote is opened"));
        assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
    }

    private static void assertRefused(TestGraph graph, String url, String cause) {
        assertThatThrownBy(() -> graph.run("LOAD CSV FROM $url AS row CREATE ()", Map.of("url", url)))
                .as(url)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Neo4jException.class, error -> assertThat(error.code()).endsWith("ExternalResourceFailed"));
    }

    private static List<Object> column(TestGraph graph, String statement) {
        return graph.run(statement).stream().map(row -> row.get(0).asObject()).toList();
    }

    private void withFolder(TestGraph graph, Runnable test) {
        TestRole installer = graph.server().installer();
        installer.sql("SELECT og_set_setting('import.folder', ?)", folder.toString());
        try {
            test.run();
        } finally {
            installer.sql("SELECT og_set_setting('import.folder', NULL)");
        }
    }
}
