package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.neo4j.driver.Record;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class UpkeepTest {
    @OnBothHosts
    void aCopyHasTheDataIndexesAndRulesOfItsOriginal(TestGraph graph) throws IOException {
        TestRole owner = graph.server().owner();
        List<String> contents = Sample.contents(owner, Sample.load(graph).name());
        graph.sql("SELECT og_add_embedding(?, 'Note', 'v', 2, source_prop => 'text')", graph.name());
        graph.run("CREATE (:Note {text: 'a', v: [1, 0]}), (n:Note {text: 'b', v: [0, 1]})");
        graph.run("MATCH (n:Note {text: 'b'}) SET n.text = 'c'");

        try (TestGraph copy = new TestGraph(graph.server(), TestCluster.uniqueName("a copy "))) {
            graph.sql("SELECT og_copy_graph(?, ?)", graph.name(), copy.name());
            assertThat(Sample.contents(owner, copy.name()))
                    .isEqualTo(Sample.contents(owner, graph.name()))
                    .containsAll(contents);
            assertThat(graph.sql("SELECT og_stale_embeddings(?)", copy.name()))
                    .hasSize(1)
                    .isEqualTo(graph.sql("SELECT og_stale_embeddings(?)", graph.name()));
            assertThat(graph.sql("SELECT FROM %s WHERE tokens IS NULL"
                            .formatted(copy.table("search_"
                                    + graph.value("SELECT id FROM " + copy.table("index_definition")
                                            + " WHERE name = 'words'")))))
                    .isEmpty();
            Sample.assertWritable(owner, copy.name());
            copy.run("CREATE INDEX FOR (n:Thing) ON (n.later)");
            assertThatThrownBy(() -> graph.sql("SELECT og_copy_graph(?, ?)", graph.name(), copy.name()))
                    .hasMessageContaining("already");
        }
    }

    @OnBothHosts
    void aGraphSurvivesARenameAndBeingRestoredAlone(TestServer server) throws IOException {
        TestRole owner = server.owner();
        TestGraph first = Sample.load(server.newGraph());
        List<String> contents = Sample.contents(owner, first.name());
        String elementIds = "MATCH (n) RETURN elementId(n) AS id ORDER BY id";
        List<Record> ids = first.run(elementIds);

        TestGraph renamed = new TestGraph(server, TestCluster.uniqueName("renamed"));
        owner.sql("SELECT og_rename_graph(?, ?)", first.name(), renamed.name());
        assertThat(Sample.contents(owner, renamed.name())).isEqualTo(contents);
        assertThatThrownBy(() -> first.run("RETURN 1")).hasMessageContaining("Graph not found");

        String orphan = TestCluster.uniqueName("orphan");
        owner.sql("ALTER SCHEMA " + renamed.schema() + " RENAME TO " + orphan);
        Path dump = Files.createTempFile("schema", ".sql");
        Program pgDump = TestCluster.get().cluster().installation().program("pg_dump");
        owner.login()
                .usedBy(pgDump)
                .with("--schema=" + orphan, "--file=" + dump)
                .run();
        owner.sql("DROP SCHEMA " + orphan + " CASCADE");
        TestCluster.get().psql(owner.login()).with("--file=" + dump).run();
        Files.delete(dump);

        try (TestGraph adopted = new TestGraph(server, TestCluster.uniqueName("adopted"))) {
            owner.sql("SELECT og_adopt_graph(?, ?)", adopted.name(), orphan);
            assertThat(Sample.contents(owner, adopted.name())).isEqualTo(contents);
            assertThat(adopted.run(elementIds)).isEqualTo(ids);
            Sample.assertWritable(owner, adopted.name());
        }
    }

    @OnBothHosts
    void eachToolIsRefusedToWhomItIsNotFor(TestGraph graph) {
        try (TestRole reader = graph.server().newRole();
                TestGraph other = graph.server().newGraph()) {
            graph.sql("SELECT og_grant(?, ?, 'schema')", graph.name(), reader.name());
            graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
            for (String call : List.of("og_rename_graph(?, 'mine')", "og_copy_graph(?, 'mine')", "og_graph_size(?)")) {
                assertThatThrownBy(() -> reader.sql("SELECT " + call, graph.name()))
                        .hasMessageContaining("Only");
            }
            assertThatThrownBy(() -> graph.sql("SELECT og_rename_graph(?, ?)", graph.name(), other.name()))
                    .hasMessageContaining("already");
            assertThatThrownBy(() -> graph.sql("SELECT og_adopt_graph('twice', ?)", graph.schema()))
                    .hasMessageContaining("og_rename_graph");
            assertThatThrownBy(() -> graph.sql("SELECT og_adopt_graph('none', 'public')"))
                    .hasMessageContaining("no schema");
        }
    }

    @OnBothHosts
    void aChangeOfLabelsRewritesNoLargeValue(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX titles FOR (d:Doc) ON EACH [d.title]");
        graph.run(
                "UNWIND range(1, 20) AS k CREATE (:Doc {k: k, text: apoc.text.join([i IN range(1, 2000) | randomUUID()], '')})");
        String size = "SELECT table_bytes FROM og_graph_size(?) WHERE part = 'node'";
        long before = Long.parseLong(graph.value(size, graph.name()));

        graph.run("MATCH (d:Doc) SET d:Seen");
        graph.run("MATCH (d:Doc) SET d.k = d.k REMOVE d:Seen");
        assertThat(before).isGreaterThan(1 << 20);
        assertThat(Long.parseLong(graph.value(size, graph.name()))).isLessThan(before + (128 << 10));
        assertThat(graph.sql("SELECT part FROM og_graph_size(?)", graph.name()))
                .extracting(row -> row.get(0))
                .containsExactlyInAnyOrder("node", "relationship", "float_list", "change", "catalog", "index titles");
    }
}
