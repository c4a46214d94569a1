package org.ontograph.tests.packed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;

class BackgroundBuildingTest {
    /** No light statement builds a part of a graph this large, so the files are the listener's work. */
    @OnBothHosts
    void theListenerBuildsWhatLightReadsMiss(TestGraph graph) {
        String key = "a key " + UUID.randomUUID();
        graph.sql(
                "INSERT INTO " + graph.table("node") + " (labels, properties) SELECT '{Item}',"
                        + " jsonb_build_object(?::text, k, 'filling', repeat('x', 1800)) FROM generate_series(0, 19999) k",
                key);
        String column =
                UUID.nameUUIDFromBytes(("COLUMN 1 NODE " + key).getBytes(UTF_8)).toString();

        Eventually.holds("both parts of the column are built", () -> {
            for (int id : List.of(7, 19_000)) {
                assertThat(graph.run("MATCH (n) WHERE id(n) = $id RETURN n[$key]", Map.of("id", id, "key", key)))
                        .extracting(row -> row.get(0).asInt())
                        .containsExactly(id);
            }
            return filesNamed(column, graph.server().host()) == 2;
        });
    }

    @OnBothHosts
    void aNameThatIsNoPartBuildsNothingAndIsNoError(TestGraph graph) {
        assertThat(graph.run(
                        "UNWIND ['', '1 COLUMN', '9999999999999999999 COLUMN 1 NODE k', '0 OTHER 1 NODE k', null] AS name"
                                + " CALL ontograph.buildPart(name) RETURN name"))
                .hasSize(5);
    }

    private static long filesNamed(String prefix, TestHost host) throws IOException {
        Path parent = host == TestHost.PLJAVA
                ? TestCluster.get().cluster().dataDirectory().resolve("base/pgsql_tmp")
                : Path.of(System.getProperty("java.io.tmpdir"));
        long count = 0;
        try (DirectoryStream<Path> folders =
                Files.newDirectoryStream(parent, "{pgsql_tmp_ontograph,ontograph-scratch-*}")) {
            for (Path folder : folders) {
                if (!Files.isReadable(folder)) {
                    continue;
                }
                try (Stream<Path> files = Files.walk(folder)) {
                    count += files.filter(file -> file.getFileName().toString().startsWith(prefix))
                            .count();
                }
            }
        }
        return count;
    }
}
