package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestServer;

class VectorLinkingTest {
    private static final String ARC =
            "SELECT '{Doc}', jsonb_build_object('n', n, 'v', ARRAY[cos(n / 1000.0), sin(n / 1000.0)]) FROM generate_series(%d, %d) n";

    @OnBothHosts
    void theListenerLinksWhatItsClientsWrote(TestGraph graph) {
        String entries = createIndex(graph);
        try (Session session = graph.session();
                Transaction transaction = session.beginTransaction()) {
            transaction.run("UNWIND range(1, 200) AS n CREATE (:Doc {n: n, v: [cos(n / 1000.0), sin(n / 1000.0)]})");
            assertThat(transaction
                            .run("CALL db.index.vector.queryNodes('Doc_v', 2, [1, 0]) YIELD node RETURN node.n")
                            .list())
                    .extracting(row -> row.get(0).asInt())
                    .containsExactly(1, 2);
            transaction.commit();
        }
        Eventually.holds("all are linked", () -> count(graph, entries) == 200);
        assertThat(count(graph, entries + "_unlinked")).isZero();
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aSearchFindsLinkedAndUnlinkedVectorsAlike(TestGraph graph) {
        String entries = createIndex(graph);
        String insert = "INSERT INTO " + graph.table("node") + " (labels, properties) " + ARC;
        graph.sql(insert.formatted(101, 300));
        assertThat(count(graph, entries)).isEqualTo(200);

        writeForLater(graph, insert.formatted(1, 2));
        writeForLater(graph, moveTo(graph, 300, "[1, 0]"));
        writeForLater(graph, moveTo(graph, 101, "[0, 1]"));
        writeForLater(graph, "DELETE FROM " + graph.table("node") + " WHERE properties -> 'n' = '2'");
        assertThat(count(graph, entries + "_unlinked")).isEqualTo(3);
        assertThat(nearest(graph, 3, null)).containsExactly("300", "1", "102");
        assertThat(nearest(graph, 3, "{\"n\": 101}")).containsExactly("101");
        assertThat(nearest(graph, 1000, null)).hasSize(201);
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();

        assertThat(graph.value("SELECT og_link_vectors(?)", graph.name())).isEqualTo("t");
        assertThat(count(graph, entries)).isEqualTo(201);
        assertThat(nearest(graph, 3, null)).containsExactly("300", "1", "102");
    }

    @OnBothHosts
    void aWriterThatFindsTheBacklogFullLinksItsOwnVectors(TestGraph graph) {
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 4096)", graph.name());
        String entries = Searches.entries(graph, "Doc_v");
        graph.sql("INSERT INTO " + entries + "_unlinked SELECT -n, 0, ARRAY[1.0] FROM generate_series(1, 2048) n");
        writeForLater(
                graph,
                "INSERT INTO " + graph.table("node")
                        + " (labels, properties) VALUES ('{Doc}', jsonb_build_object('v', array_fill(1, '{4096}')))");
        assertThat(count(graph, entries)).isEqualTo(1);
    }

    @OnBothHosts
    void aNodeThatIsDeletedWhileItIsLinkedLeavesNoEntry(TestGraph graph) {
        String entries = createIndex(graph);
        writeForLater(graph, "INSERT INTO " + graph.table("node") + " (labels, properties) " + ARC.formatted(1, 1));
        try (SqlClient linker = new SqlClient(graph.server().owner().login())) {
            linker.sql("BEGIN");
            linker.sql("SELECT og_link_vectors(?)", graph.name());
            CompletableFuture<?> deletion =
                    CompletableFuture.runAsync(() -> graph.sql("DELETE FROM " + graph.table("node")));
            Eventually.holds("the deletion waits", () -> !linker.sql(
                            "SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))")
                    .isEmpty());
            linker.sql("COMMIT");
            deletion.join();
        }
        assertThat(count(graph, entries + "_held")).isZero();
    }

    @BeforeEach
    void needsPgvector(TestServer server) {
        assumeTrue(
                server.superuser()
                        .value("SELECT ontograph.pgvector_schema() IS NOT NULL")
                        .equals("t"),
                "needs pgvector");
    }

    private static String createIndex(TestGraph graph) {
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, 'l2')", graph.name());
        return Searches.entries(graph, "Doc_v");
    }

    /** As a listener that was killed before it could link anything. */
    private static void writeForLater(TestGraph graph, String statement) {
        graph.sql("BEGIN; SET LOCAL ontograph.has_upkeep = on; " + statement + "; COMMIT");
    }

    private static String moveTo(TestGraph graph, int n, String vector) {
        return "UPDATE %s SET properties = properties || '{\"v\": %s}' WHERE properties -> 'n' = '%d'"
                .formatted(graph.table("node"), vector, n);
    }

    private static List<String> nearest(TestGraph graph, int k, @Nullable String filter) {
        return graph
                .sql(
                        "SELECT entity -> 'properties' ->> 'n' FROM og_vector_search(?, 'Doc', 'v', '[1, 0]', ?, ?)",
                        graph.name(),
                        k,
                        filter)
                .stream()
                .map(row -> row.get(0))
                .toList();
    }

    private static int count(TestGraph graph, String table) {
        return Integer.parseInt(graph.value("SELECT count(*) FROM " + table));
    }
}
