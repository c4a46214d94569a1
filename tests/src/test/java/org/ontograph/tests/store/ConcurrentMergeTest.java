package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.store.Writers.after;
import static org.ontograph.tests.store.Writers.beside;
import static org.ontograph.tests.store.Writers.number;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.summary.SummaryCounters;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** The unique index decides who creates a node, so that only those who merge the same key wait for each other. */
class ConcurrentMergeTest {
    private static final String UNIQUE = "CREATE CONSTRAINT FOR (n:Key) REQUIRE n.k IS UNIQUE";
    private static final String RANGE = "UNWIND range(%d, %d) AS k MERGE (:Key {k: k})";

    @OnBothHosts
    void differentKeysWaitForNobodyAndTakeNoRoomInTheLockTable(TestGraph graph) {
        graph.run(UNIQUE);
        beside(graph, RANGE.formatted(1, 1200), RANGE.formatted(-1, -1));
        beside(graph, RANGE.formatted(-2, -2), RANGE.formatted(2001, 3200));
        beside(
                graph,
                RANGE.formatted(4001, 4100),
                "UNWIND range(5001, 5100) AS k CALL apoc.merge.node(['Key'], {k: k}) YIELD node RETURN count(*)");
        try (Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run(RANGE.formatted(6001, 6020)).consume();
            assertThat(graph.sql("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"))
                    .isEmpty();
        }
    }

    @OnBothHosts
    void documentsThatShareNoKeyNeverDeadlock(TestGraph graph) {
        graph.run(UNIQUE);
        String load = "MERGE (d:Key {k: $d}) WITH d UNWIND range(1, 300) AS c MERGE (n:Key {k: $d + c})"
                + " MERGE (d)-[:HAS]->(n)";
        Writers.race(graph, 4, (session, writer) -> {
            for (int document = 0; document < 2; document++) {
                session.run(load, Map.of("d", 10_000 * writer + 1000 * document))
                        .consume();
            }
        });
        assertThat(number(graph, "RETURN COUNT { ()-->() }")).isEqualTo(2400);
    }

    @OnBothHosts
    void theSameKeysInOppositeOrdersGiveOneNodeEach(TestGraph graph) {
        graph.run(UNIQUE);
        String merge = "UNWIND CASE $writer % 2 WHEN 0 THEN range(1, 400) ELSE range(400, 1, -1) END AS k"
                + " MERGE (n:Key {k: k}) SET n.c = coalesce(n.c, 0) + 1";
        Writers.race(graph, 4, (session, writer) -> session.run(merge, Map.of("writer", writer))
                .consume());
        assertThat(number(graph, "MATCH (n:Key {c: 4}) RETURN count(n)")).isEqualTo(400);
    }

    @OnBothHosts
    void whoeverLosesAKeyMatchesTheWinnersNodeAndLeavesNothingOfItsOwn(TestGraph graph) {
        graph.run(UNIQUE);
        String counting = "ON CREATE SET tally.c = tally.c + 1 ON MATCH SET n.seen = true";
        String vector = "[i IN range(1, 70) | i / 3.0]";
        for (int size : List.of(1, 5, 40, 1100)) {
            for (String merge : List.of(
                    "MERGE (n:Key {k: k}) " + counting,
                    "MERGE (n:Key {k: k}) " + counting + " SET n += {k: k, v: CASE k WHEN 1 THEN " + vector + " END}",
                    "MERGE (n:Key {k: k}) " + counting + " SET n.links = COUNT { (n)--() }")) {
                graph.run("MATCH (n) DELETE n");
                graph.run("CREATE (:Tally {c: 0})");
                after(
                                graph,
                                "CREATE (:Key {k: 1.0})",
                                "MATCH (tally:Tally) UNWIND range(" + size + ", 1, -1) AS k " + merge)
                        .join();
                assertThat(graph.run("MATCH (t:Tally) RETURN [t.c, COUNT { (:Key) }, COUNT { ({seen: true}) }]")
                                .get(0)
                                .get(0)
                                .asList())
                        .as("%d of %s", size, merge)
                        .containsExactly(size - 1L, (long) size, 1L);
            }
            assertThat(graph.sql("SELECT * FROM " + graph.table("float_list"))).isEmpty();
        }
    }

    @OnBothHosts
    void whatWasUndoneIsNotCounted(TestGraph graph) {
        graph.run(UNIQUE);
        try (Session session = graph.session();
                Session other = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run(RANGE.formatted(2, 2)).consume();
            CompletableFuture<SummaryCounters> counters = CompletableFuture.supplyAsync(
                    () -> other.run(RANGE.formatted(1, 3)).consume().counters());
            assertThat(Writers.waits(graph, counters)).isTrue();
            open.commit();
            assertThat(counters.join().nodesCreated()).isEqualTo(2);
            assertThat(counters.join().propertiesSet()).isEqualTo(2);
        }
    }

    @OnBothHosts
    void pathsProceduresAndSubqueriesFindTheirRivalsNodesToo(TestGraph graph) {
        graph.run(UNIQUE);
        for (String merge : List.of(
                "MERGE (:Key {k: 1})-[:TO]->(:Key {k: 2})",
                "UNWIND [3, 4] AS k CALL apoc.merge.node(['Key'], {k: k}) YIELD node RETURN node",
                "FOREACH (k IN [5, 6] | MERGE (:Key {k: k}))")) {
            after(graph, merge, merge).join();
        }
        assertThat(number(graph, "RETURN COUNT { () } + COUNT { ()-->() }")).isEqualTo(7);
    }

    @OnBothHosts
    void aKeyThatIsTrulyTakenIsAViolation(TestGraph graph) {
        graph.run(UNIQUE);
        graph.run("CREATE (:Key {k: 1})");
        for (String merge : List.of(
                "MERGE (:Key {k: 1, other: true})",
                "UNWIND range(2, 40) AS k MERGE (n:Key {k: k}) SET n.k = 2",
                "UNWIND [2, 3] AS k MERGE (n:Key {k: k}) ON CREATE SET n.k = 4")) {
            assertThatThrownBy(() -> graph.run(merge)).hasMessageContaining("already exists with label `Key`");
        }
        assertThatThrownBy(after(graph, "CREATE (:Key {k: 5})", "MERGE (:Key {k: 5, other: true})")::join)
                .hasMessageContaining("already exists with label `Key`");
    }

    @OnBothHosts
    void aMergedNodeIsInsertedWithWhatIsSetNext(TestGraph graph) {
        graph.run(UNIQUE);
        graph.sql("ALTER TABLE " + graph.table("node") + " ADD CHECK (properties -> 'name' IS NOT NULL)");
        graph.run("MERGE (n:Key {k: 0}) SET n += {name: 'a'} SET n.more = 1");
        graph.run("UNWIND range(1, 1100) AS k MERGE (n:Key {k: k}) SET n.name = 'b'");
        assertThat(graph.sql("SELECT * FROM " + graph.table("change") + " WHERE operation = 'UPDATE'"))
                .isEmpty();
    }
}
