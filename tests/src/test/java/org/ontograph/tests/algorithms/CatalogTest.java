package org.ontograph.tests.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.bolt.BoltListener;
import org.ontograph.engine.Host;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class CatalogTest {
    private static final String CHAIN = "CREATE (:P {n: 1})-[:R]->(:P {n: 2})-[:R]->(:P {n: 3, hidden: true})";

    /** The tests' listeners run in this process, and so share a host's default folder. */
    private static final Host LISTENER = new Host() {
        @Override
        public void checkCancelled() {}

        @Override
        public <T> Optional<T> service(Class<T> type) {
            return Optional.empty();
        }
    };

    @OnBothHosts
    void aStatementThatProjectsIsNotRunAgainWhenItsResultIsLarge(TestGraph graph) {
        graph.run(CHAIN);
        String statement =
                "CALL gds.graph.project($name, 'P', 'R') YIELD graphName CALL gds.graph.drop($dropped, false) YIELD nodeCount"
                        + " WITH count(*) AS dropped UNWIND range(1, $rows) AS i RETURN i";
        for (int run = 0; run < 40; run++) {
            graph.run(statement, Map.of("name", "p" + run, "dropped", "p" + (run - 1), "rows", 1));
        }
        assertThat(graph.run(statement, Map.of("name", "last", "dropped", "p39", "rows", 100_000)))
                .hasSize(100_000);
        graph.run("CALL gds.graph.drop('last')");
    }

    @OnBothHosts
    void aProjectionIsFoundFromAnotherBackend(TestGraph graph) {
        graph.run(CHAIN);
        try (Session session = graph.session();
                Transaction holding = session.beginTransaction()) {
            holding.run("CALL gds.graph.project('p', 'P', 'R')").consume();
            graph.run("CALL gds.degree.mutate('p', {mutateProperty: 'd'})");
            assertThat(holding.run(
                                    "CALL gds.graph.nodeProperty.stream('p', 'd') YIELD propertyValue RETURN sum(propertyValue)")
                            .single()
                            .get(0)
                            .asDouble())
                    .isEqualTo(2);
            graph.run("CALL gds.graph.drop('p')");
            graph.run("CALL gds.graph.project('p', 'P', {R: {orientation: 'UNDIRECTED'}})");
            assertThat(holding.run("CALL gds.graph.list('p')")
                            .single()
                            .get("relationshipCount")
                            .asInt())
                    .isEqualTo(4);
        }
    }

    @OnBothHosts
    void aProjectionOfTheDefaultGraphIsDroppedAsOneOfNeo4j(TestGraph graph) {
        graph.run(CHAIN);
        String drop = "CALL gds.graph.drop('p', true, 'neo4j')";
        graph.run("CALL gds.graph.project('p', 'P', 'R')");
        assertThatThrownBy(() -> graph.run(drop)).hasMessageContaining("only its own projections");
        try (BoltListener listener = BoltListener.start(
                        graph.server().listenerConfig().graph(graph.name()).build());
                Driver driver = Drivers.open(listener.uri(), graph.server().owner());
                Session session = driver.session()) {
            assertThat(session.run(drop).single().get("graphName").asString()).isEqualTo("p");
        }
    }

    @OnBothHosts
    void aSpanningTreeNeedsEveryWeight(TestGraph graph) {
        graph.run("CREATE (:P {n: 1})-[:R {w: -1}]->(:P)-[:R]->(:P)");
        graph.run("CALL gds.graph.project('p', 'P', {R: {orientation: 'UNDIRECTED', properties: 'w'}})");
        assertThatThrownBy(
                        () -> graph.run(
                                """
                MATCH (root:P {n: 1})
                CALL gds.spanningTree.stream('p', {sourceNode: root, relationshipWeightProperty: 'w'}) YIELD weight RETURN weight"""))
                .hasMessageContaining("has no weight");
    }

    @OnBothHosts
    void aProjectionBelongsToItsRoleAndHoldsWhatThatMaySee(TestGraph graph) {
        graph.run(CHAIN);
        graph.run("CALL gds.graph.project('p', '*', '*')");
        TestRole reader = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
        graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
        graph.sql("CREATE POLICY shown ON " + graph.table("node") + " USING (properties -> 'hidden' IS NULL)");

        assertThat(reader.run(graph.name(), "CALL gds.graph.list()")).isEmpty();
        assertThatThrownBy(() -> reader.run(graph.name(), "CALL gds.wcc.stream('p')"))
                .hasMessageContaining("does not exist");
        Record own = reader.run(graph.name(), "CALL gds.graph.project('p', '*', '*')")
                .get(0);
        assertThat(List.of(
                        own.get("nodeCount").asInt(),
                        own.get("relationshipCount").asInt()))
                .containsExactly(2, 1);
        assertThat(reader.run(graph.name(), "CALL gds.degree.stream({})")).hasSize(2);
        assertThatThrownBy(() -> reader.run(graph.name(), "CALL gds.degree.write('p', {writeProperty: 'd'})"))
                .isInstanceOf(ClientException.class);
        assertThat(graph.run("CALL gds.degree.stream('p')")).hasSize(3);
    }

    @OnBothHosts
    void aDroppedGraphTakesItsProjectionsAlong(TestGraph other) {
        TestServer server = other.server();
        TestGraph graph = server.newGraph("projected");
        graph.run(CHAIN);
        graph.run("CALL gds.graph.project('p', '*', '*')");
        other.run(CHAIN);
        other.run("CALL gds.graph.project('p', '*', '*')");
        String uuid = graph.run("MATCH (n) RETURN split(elementId(n), ':')[1]")
                .get(0)
                .get(0)
                .asString();
        Path scratch = server.host() == TestHost.PLJAVA
                ? TestCluster.get().cluster().dataDirectory().resolve("base/pgsql_tmp/pgsql_tmp_ontograph")
                : LISTENER.scratchFolder();
        BooleanSupplier hasFiles = () -> Stream.of(scratch.toFile().list()).anyMatch(name -> name.endsWith(uuid));
        assertThat(hasFiles.getAsBoolean()).isTrue();

        graph.sql("SELECT og_drop_graph(?)", graph.name());
        if (server.host() == TestHost.LISTENER) {
            Eventually.holds(
                    "the listener notices", () -> !other.run("RETURN 1").isEmpty() && !hasFiles.getAsBoolean());
        }
        assertThat(hasFiles.getAsBoolean()).isFalse();
        assertThat(other.run("CALL gds.degree.stream('p')")).hasSize(3);
    }

    @OnBothHosts
    void writingPassesOverDeletedNodes(TestGraph graph) {
        graph.run(CHAIN);
        graph.run("CALL gds.graph.project('p', '*', '*')");
        graph.run("MATCH (p {n: 2}) DETACH DELETE p");
        assertThat(graph.run("CALL gds.degree.write('p', {writeProperty: 'd'}) YIELD nodePropertiesWritten AS written"
                        + " MATCH (p) WITH written, p ORDER BY p.n RETURN [written, p.d]"))
                .map(row -> row.get(0).asList())
                .containsExactly(List.of(2L, 1.0), List.of(2L, 0.0));
    }

    @OnBothHosts
    void relationshipsOfOneTypeNeedTheSameProperties(TestGraph graph) {
        assertThatThrownBy(
                        () -> graph.run(
                                "UNWIND [{a: 1}, {b: 2}] AS given RETURN gds.graph.project('p', 1, 2, {relationshipProperties: given})"))
                .hasMessageContaining("different properties");
    }

    @OnBothHosts
    void theNumberOfProjectionsAndTheMemoryAreLimited(TestGraph graph) {
        graph.run(CHAIN);
        assertThatThrownBy(
                        () -> graph.run(
                                "UNWIND range(1, 65) AS i CALL gds.graph.project('../p' + i, '*', '*') YIELD graphName RETURN count(*)"))
                .hasMessageContaining("at most 64 projections");
        assertThat(graph.run("CALL gds.graph.list() YIELD graphName")).hasSize(64);
        assertThatThrownBy(() -> graph.run("CALL gds.fastRP.stats('../p1', {embeddingDimension: 500000000})"))
                .hasMessageContaining("MB of memory");
    }

    @OnBothHosts
    void aLongRunShowsItsProgressAndCanBeStopped(TestGraph graph) {
        graph.run(
                """
                UNWIND range(0, 99999) AS i
                RETURN gds.graph.project('ring', i, (i + 1) % 100000, {}, {undirectedRelationshipTypes: ['*']}).nodeCount""");
        String endless = "CALL gds.betweenness.stats('ring', {jobId: 'endless'})";
        CompletableFuture<List<Record>> running = CompletableFuture.supplyAsync(() -> graph.run(endless));
        Eventually.holds(
                "the job is listed", () -> !graph.run("CALL gds.listProgress()").isEmpty());
        assertThat(graph.run("CALL gds.listProgress('endless')")).hasSize(1);
        assertThatThrownBy(() -> graph.run("CALL gds.listProgress('other')"))
                .hasMessageContaining("No task with job id `other` was found");
        graph.run(
                "SHOW TRANSACTIONS YIELD transactionId AS id, currentQuery WHERE currentQuery = $endless"
                        + " TERMINATE TRANSACTIONS id YIELD message RETURN message",
                Map.of("endless", endless));
        assertThatThrownBy(running::join).hasMessageContaining("terminated");
        Eventually.holds(
                "the job is gone", () -> graph.run("CALL gds.listProgress()").isEmpty());

        TransactionConfig brief =
                TransactionConfig.builder().withTimeout(Duration.ofMillis(200)).build();
        try (Session session = graph.session()) {
            assertThatThrownBy(() -> session.run("CALL gds.closeness.stats('ring')", brief)
                            .consume())
                    .isInstanceOfSatisfying(ClientException.class, failure -> assertThat(failure.code())
                            .contains("TimedOut"));
        }
    }
}
