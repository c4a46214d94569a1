package org.ontograph.tests.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class CatalogTest {
    private static final String CHAIN = "CREATE (:P {n: 1})-[:R]->(:P {n: 2})-[:R]->(:P {n: 3, hidden: true})";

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
        Eventually.holds("the job is listed", () -> !graph.run("CALL gds.listProgress('endless')")
                .isEmpty());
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
