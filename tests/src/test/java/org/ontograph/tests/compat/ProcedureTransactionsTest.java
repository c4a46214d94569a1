package org.ontograph.tests.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class ProcedureTransactionsTest {
    private static final int WRITERS = 4;

    @OnBothHosts
    void concurrentMergesMakeEachEntityOnce(TestGraph graph) throws InterruptedException, ExecutionException {
        graph.run("CREATE CONSTRAINT FOR (n:Item) REQUIRE n.id IS UNIQUE");
        String load =
                """
                UNWIND range($round * 10, $round * 10 + 9) AS id
                CALL apoc.merge.node(['Item'], {id: id}) YIELD node RETURN count(*)""";
        String link =
                """
                MATCH (a:Item {id: $round * 10}), (b:Item {id: $round * 10 + 1})
                CALL apoc.merge.relationship(a, 'NEXT', {}, {}, b) YIELD rel RETURN count(*)""";
        CyclicBarrier together = new CyclicBarrier(WRITERS);
        Callable<Boolean> writer = () -> {
            try (Session session = graph.session()) {
                for (int round = 0; round < 5; round++) {
                    for (String statement : List.of(load, link)) {
                        together.await(1, TimeUnit.MINUTES);
                        session.run(statement, Map.of("round", round)).consume();
                    }
                }
            }
            return true;
        };
        ExecutorService pool = Executors.newFixedThreadPool(WRITERS);
        for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(WRITERS, writer))) {
            done.get();
        }
        pool.shutdown();

        assertThat(count(graph, "(:Item)")).isEqualTo(50);
        assertThat(count(graph, "()-->()")).isEqualTo(5);
    }

    @OnBothHosts
    void aMergeFindsTheDateThatItsTextBecame(TestGraph graph) {
        graph.sql("SELECT og_create_type(?, 'Day', 'entity')", graph.name());
        graph.sql("SELECT og_add_property(?, 'Day', 'on', 'date')", graph.name());
        String merge = "UNWIND [1, 2] AS i CALL apoc.merge.node(['Day'], {on: '2020-01-02'}) YIELD node RETURN node";

        graph.run(merge);
        graph.run(merge);

        assertThat(count(graph, "(:Day)")).isEqualTo(1);
    }

    @OnBothHosts
    void noStatementAsTextWritesFromReadMode(TestGraph graph) {
        for (String call : List.of(
                "apoc.cypher.run('CREATE ()', {})",
                "apoc.cypher.doIt('CREATE ()', {})",
                "apoc.cypher.runManyReadOnly('CREATE ()', {})",
                "apoc.when(true, 'CALL apoc.do.when(true, \"CREATE ()\", \"\")')",
                "apoc.periodic.iterate('RETURN 1 AS a', 'CREATE ()', {})")) {
            try (Session session = graph.session()) {
                assertThatThrownBy(() -> session.executeRead(
                                transaction -> transaction.run("CALL " + call).consume()))
                        .as(call)
                        .isInstanceOfSatisfying(Neo4jException.class, failure -> assertThat(failure.code())
                                .containsAnyOf("AccessMode", "Forbidden"));
            }
        }
        assertThat(count(graph, "()")).isZero();
    }

    @OnBothHosts
    void aProcedureThatOnlyReadsDoesNotWriteFromAStatementThatMay(TestGraph graph) {
        for (String call : List.of("apoc.cypher.run('CREATE ()', {})", "apoc.when(true, 'CREATE ()')")) {
            assertThatThrownBy(() -> graph.run("CREATE () WITH 1 AS one CALL " + call + " YIELD value RETURN value"))
                    .as(call)
                    .hasMessageContaining("not allowed in a read-only procedure");
        }
    }

    @OnBothHosts
    void batchesAreSavepointsInAnExplicitTransaction(TestGraph graph) {
        try (Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run(
                            "CALL apoc.periodic.iterate('UNWIND [1, 2, 3, 0] AS d RETURN d', 'CREATE ({p: 6 / d})', {batchSize: 2})")
                    .consume();
            assertThat(open.run("MATCH (n) RETURN n.p").list(row -> row.get(0).asInt()))
                    .containsExactlyInAnyOrder(6, 3);
        }
        assertThat(count(graph, "()")).isZero();
    }

    @OnBothHosts
    void batchesThatWereCommittedOutliveALaterFailure(TestGraph graph) {
        assertThatThrownBy(
                        () -> graph.run(
                                """
                CALL apoc.periodic.iterate('UNWIND range(1, 4) AS i RETURN i', 'CREATE ()', {batchSize: 2})
                YIELD failedBatches RETURN 1 / failedBatches"""))
                .hasMessageContaining("by zero");

        assertThat(count(graph, "()")).isEqualTo(4);
    }

    @OnBothHosts
    void endlessWorkEndsInAnError(TestGraph graph) {
        graph.run("CREATE (a:Loop)-[:R]->(b)-[:R]->(a), (a)-[:R]->(b)");
        TransactionConfig brief =
                TransactionConfig.builder().withTimeout(Duration.ofMillis(300)).build();
        for (String query : List.of(
                "CALL apoc.util.sleep(100000000)",
                "CALL apoc.periodic.commit('WITH 1 AS one LIMIT 1 RETURN one')",
                "MATCH (a:Loop) CALL apoc.path.expandConfig(a, {uniqueness: 'NONE'}) YIELD path RETURN count(*)")) {
            try (Session session = graph.session()) {
                assertThatThrownBy(() -> session.run(query, brief).consume())
                        .as(query)
                        .isInstanceOfSatisfying(Neo4jException.class, failure -> assertThat(failure.code())
                                .containsAnyOf("TimedOut", "OutOfMemory"));
            }
        }
        assertThatThrownBy(() -> graph.run(
                        "CALL apoc.cypher.run($again, {again: $again})",
                        Map.of("again", "CALL apoc.cypher.run($again, {again: $again}) YIELD value RETURN value")))
                .hasMessageContaining("deep");
    }

    private static int count(TestGraph graph, String pattern) {
        return graph.run("MATCH " + pattern + " RETURN count(*)").get(0).get(0).asInt();
    }
}
