package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.store.Writers.after;
import static org.ontograph.tests.store.Writers.number;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.ClientException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.TransientException;
import org.ontograph.store.sql.SqlErrors;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.Unchecked;

class ConcurrentWritesTest {
    private static final int ROUNDS = 5;

    @OnBothHosts
    void noIncrementIsLost(TestGraph graph) {
        graph.run("CREATE (n:Counter {c: 0})-[:SELF {c: 0}]->(n)");
        eachRound(graph, "MATCH (n:Counter) SET n.c = n.c + 1");
        eachRound(graph, "MATCH ()-[r:SELF]->() SET r += {c: r.c + 1}");
        assertThat(number(graph, "MATCH (n)-[r]->() RETURN n.c + r.c")).isEqualTo(2 * Writers.COUNT * ROUNDS);
    }

    @OnBothHosts
    void differentPropertiesAndLabelsOfOneNodeAllSurvive(TestGraph graph) {
        graph.run("CREATE (:Shared)");
        eachRound(graph, "MATCH (n:Shared) SET n['p' + $writer + '_' + $round] = 1, n:$('L' + $writer)");
        assertThat(number(graph, "MATCH (n) RETURN size(keys(n))")).isEqualTo(Writers.COUNT * ROUNDS);
        assertThat(number(graph, "MATCH (n) RETURN size(labels(n))")).isEqualTo(Writers.COUNT + 1);
    }

    @OnBothHosts
    void mergeMakesOneNodeUnderAConstraintAndOneRelationshipBetweenBoundNodes(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (n:Key) REQUIRE n.k IS UNIQUE");
        eachRound(graph, "MERGE (n:Key {k: $round}) ON CREATE SET n.seen = 1 ON MATCH SET n.seen = n.seen + 1");
        assertThat(number(graph, "MATCH (n:Key {seen: " + Writers.COUNT + "}) RETURN count(n)"))
                .isEqualTo(ROUNDS);
        eachRound(graph, "MATCH (a:Key {k: 0}), (b:Key {k: $round}) MERGE (a)-[:TO]->(b)");
        assertThat(number(graph, "MATCH ()-[r]->() RETURN count(r)")).isEqualTo(ROUNDS);
    }

    @OnBothHosts
    void aMergeThatWaitedFindsWhatItsRivalCreated(TestGraph graph) {
        graph.run("CREATE CONSTRAINT FOR (n:Key) REQUIRE n.k IS UNIQUE");
        after(graph, "MERGE (:Key {k: 1})", "MERGE (:Key {k: 1.0})").join();
        String link = "MATCH (n:Key) MERGE (n)-[:TO]->(n)";
        after(graph, link, link).join();
        assertThat(number(graph, "MATCH (n) RETURN sum(1 + COUNT { (n)-->() })"))
                .isEqualTo(2);
    }

    @OnBothHosts
    void theFirstUseOfANameWaitsForNobody(TestGraph graph) {
        String create = "CREATE (:New {fresh: 1})-[:UNSEEN]->()";
        try (Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run(create).consume();
            graph.run(create);
            open.commit();
        }
        assertThat(number(graph, "CALL db.labels() YIELD label RETURN count(*)"))
                .isEqualTo(1);
    }

    @OnBothHosts
    void deletingANodeWaitsForWhoeverLinksToIt(TestGraph graph) {
        graph.run("CREATE (:Plain), (:Detached)");
        assertThatThrownBy(after(graph, "MATCH (n:Plain) CREATE (n)-[:R]->()", "MATCH (n:Plain) DELETE n")::join)
                .hasCauseInstanceOf(ClientException.class)
                .hasMessageContaining("still has relationships");
        after(graph, "MATCH (n:Detached) CREATE ()-[:R]->(n)", "MATCH (n:Detached) DETACH DELETE n")
                .join();
        assertThat(number(graph, "MATCH ()-[r]->() RETURN count(r)")).isEqualTo(1);
        assertSound(graph);
    }

    @OnBothHosts
    void linkingToANodeFailsOnceAnotherHasDeletedIt(TestGraph graph) {
        graph.run("CREATE (:Doomed)");
        assertThatThrownBy(after(graph, "MATCH (n:Doomed) DELETE n", "MATCH (n:Doomed) CREATE (n)-[:R]->()")::join)
                .cause()
                .extracting(failure -> ((Neo4jException) failure).code())
                .isEqualTo("Neo.ClientError.Statement.EntityNotFound");
        assertSound(graph);
    }

    @OnBothHosts
    void anOldSnapshotCannotDeleteANodeThatWasLinkedSince(TestGraph graph) throws SQLException {
        graph.run("CREATE (:Linked), (:Alone)");
        String delete = "DELETE FROM " + graph.schema() + ".node WHERE labels = '{%s}'";
        try (Connection connection = graph.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            assertThat(statement.executeUpdate(delete.formatted("Absent"))).isZero();
            graph.run("CREATE (:Unrelated)");
            assertThat(statement.executeUpdate(delete.formatted("Alone"))).isEqualTo(1);
            graph.run("MATCH (n:Linked) CREATE (n)-[:R]->(n)");
            assertThatThrownBy(() -> statement.executeUpdate(delete.formatted("Linked")))
                    .extracting(failure ->
                            SqlErrors.translate((SQLException) failure).status().code())
                    .isEqualTo("Neo.TransientError.Transaction.Outdated");
        }
    }

    @OnBothHosts
    void aMaximumCardinalityHoldsAgainstAnUncommittedRival(TestGraph graph) {
        graph.sql("SELECT og_create_type(?, 'OWNS', 'relation')", graph.name());
        graph.sql("SELECT og_add_role(?, 'OWNS', 'pet', NULL, 1, 0, 1)", graph.name());
        graph.run("CREATE (:Pet)");
        String own = "MATCH (pet:Pet) CREATE ()-[:OWNS]->(pet)";
        assertThatThrownBy(after(graph, own, own)::join).hasMessageContaining("role OWNS.pet");
    }

    @OnBothHosts
    void anIndexBuiltDuringWritesMissesNothing(TestGraph graph) {
        Writers.race(graph, Writers.COUNT, (session, writer) -> {
            for (int round = 0; round < ROUNDS; round++) {
                boolean builds = writer == 0 && round == 1;
                session.run(builds ? "CREATE INDEX FOR (n:Row) ON (n.k)" : "CREATE (:Row {k: 1})")
                        .consume();
            }
        });
        assertThat(number(graph, "MATCH (n:Row {k: 1}) RETURN count(n)")).isEqualTo(Writers.COUNT * ROUNDS - 1);
        assertSound(graph);
    }

    @OnBothHosts
    void aSearchIndexWaitsForAnUncommittedWriteAndHasIt(TestGraph graph) {
        after(graph, "CREATE (:Doc {text: 'plum'})", "CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]")
                .join();
        after(graph, "CREATE (:Doc {v: [1, 2]})", "CREATE VECTOR INDEX near FOR (d:Doc) ON d.v")
                .join();
        assertThat(graph.run("CALL db.index.fulltext.queryNodes('words', 'plum')"))
                .hasSize(1);
        assertThat(graph.run("CALL db.index.vector.queryNodes('near', 5, [1, 2])"))
                .hasSize(1);
    }

    @OnBothHosts
    void thirtyIndexesAreCreatedAtOnce(TestGraph graph) {
        Writers.race(graph, 15, (session, writer) -> {
            session.run("CREATE INDEX IF NOT EXISTS FOR (n:N) ON (n.p" + writer + ")")
                    .consume();
            session.run("CREATE INDEX IF NOT EXISTS FOR ()-[r:R]-() ON (r.p" + writer + ")")
                    .consume();
            session.run("CREATE INDEX IF NOT EXISTS FOR (n:N) ON (n.p0)").consume();
        });
        assertThat(graph.run("SHOW RANGE INDEXES")).hasSize(30);
    }

    @OnBothHosts
    void aDeadlockIsTransient(TestGraph graph) {
        graph.run("CREATE (:Left), (:Right)");
        List<String> sides = List.of("Left", "Right");
        CyclicBarrier bothHoldOne = new CyclicBarrier(2);
        Queue<String> codes = new ConcurrentLinkedQueue<>();
        Writers.race(graph, 2, (session, writer) -> {
            try (Transaction transaction = session.beginTransaction()) {
                transaction
                        .run("MATCH (n:" + sides.get(writer) + ") SET n.x = 1")
                        .consume();
                Unchecked.get(bothHoldOne::await);
                transaction
                        .run("MATCH (n:" + sides.get(1 - writer) + ") SET n.x = 2")
                        .consume();
                transaction.commit();
            } catch (TransientException e) {
                codes.add(e.code());
            }
        });
        assertThat(codes).containsExactly("Neo.TransientError.Transaction.DeadlockDetected");
    }

    @OnBothHosts
    void aBatchIsRetriedAfterATransientFailure(TestGraph graph) {
        String schema = graph.table("node").replaceFirst("\\.node$", "");
        graph.server()
                .superuser()
                .sql(
                        """
                CREATE SEQUENCE %1$s.attempt;
                CREATE FUNCTION %1$s.stumble() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
                  IF nextval('%1$s.attempt') IN (1, 3, 4) THEN RAISE deadlock_detected; END IF;
                  RETURN NULL;
                END $$;
                CREATE TRIGGER stumble AFTER INSERT ON %1$s.node EXECUTE FUNCTION %1$s.stumble()"""
                                .formatted(schema));
        String batches = "UNWIND [1, 2] AS i CALL (i) { CREATE ({i: i}) } IN TRANSACTIONS OF 1 ROW";
        try (Session session = graph.server().owner().session(graph.name())) {
            assertThatThrownBy(() -> session.run(batches).consume()).isInstanceOf(TransientException.class);
            assertThat(session.run(batches + " ON ERROR RETRY")
                            .consume()
                            .counters()
                            .nodesCreated())
                    .isEqualTo(2);
        }
        assertThat(graph.server().superuser().value("SELECT last_value FROM " + schema + ".attempt"))
                .isEqualTo("5");
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(2);
    }

    /** Without retries: none of these statements may fail. */
    private static void eachRound(TestGraph graph, String cypher) {
        Writers.race(graph, Writers.COUNT, (session, writer) -> {
            for (int round = 0; round < ROUNDS; round++) {
                session.run(cypher, Map.of("writer", writer, "round", round)).consume();
            }
        });
    }

    private static void assertSound(TestGraph graph) {
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }
}
