package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.store.Writers.after;
import static org.ontograph.tests.store.Writers.beside;
import static org.ontograph.tests.store.Writers.number;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.Value;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** A write locks its entity, and what the statement reads afterwards is what the lock's last holder left. */
class WriteLocksTest {
    private static final String SEAT = "CREATE (:Seat {k: 1, c: 0})-[:IN {c: 0}]->(:Row {c: 0})";
    private static final String MATCH = "MATCH (n:Seat)-[r:IN]->(m) WHERE n.c + r.c + m.c >= 0 ";

    @OnBothHosts
    void everyKindOfWriteLocksAndLaterReadsAreFresh(TestGraph graph) {
        graph.run(SEAT);
        List<String> locks = List.of(
                "SET n.lock = true",
                "SET n.k = 1",
                "REMOVE n.absent",
                "SET n:Seat",
                "REMOVE n:Absent",
                "SET n += {lock: true}",
                "SET r.lock = true",
                "MERGE (same:Seat {k: 1}) ON MATCH SET same.lock = true",
                "MERGE (same:Seat {k: 1}) SET same.lock = true",
                "MERGE (:Visit {id: randomUUID()}) ON CREATE SET n.lock = true",
                "FOREACH (each IN [n] | SET each.lock = true)",
                "CALL (n) { SET n.lock = true }",
                "CALL apoc.lock.nodes([n])",
                "CALL apoc.lock.rels([r])",
                "CALL apoc.create.setProperty(n, 'lock', true) YIELD node",
                "CALL apoc.create.addLabels(n, ['Seat']) YIELD node",
                "CALL apoc.merge.node(['Seat'], {k: 1}, {}, {lock: true}) YIELD node",
                "CALL apoc.merge.relationship(n, 'IN', {}, {}, m, {lock: true}) YIELD rel",
                "CALL db.create.setNodeVectorProperty(n, 'v', [1.0])");
        int expected = 0;
        for (String lock : locks) {
            String increment = MATCH + lock
                    + " WITH n, r, m, n.c AS a, r.c AS b, m.c AS c SET n.c = a + 1, r.c = b + 1, m.c = c + 1";
            after(graph, increment, increment).join();
            expected += 2;
            assertThat(graph.run(MATCH + "RETURN n.c, r.c, m.c").get(0).values())
                    .as(lock)
                    .extracting(Value::asInt)
                    .containsOnly(expected);
        }
    }

    @OnBothHosts
    void aConditionHoldsAfterTheLockButIsNotTestedAgainBeforeIt(TestGraph graph) {
        graph.run(SEAT);
        String locked = "MATCH (n:Seat) SET n.lock = true WITH n WHERE n.owner IS NULL SET n.owner = 1 CREATE (:Sold)";
        after(graph, locked, locked).join();
        assertThat(number(graph, "RETURN COUNT { (:Sold) }")).isEqualTo(1);

        String unlocked = "MATCH (n:Seat {c: 0}) SET n.c = n.c + 1";
        after(graph, unlocked, unlocked).join();
        assertThat(number(graph, "MATCH (n:Seat) RETURN n.c")).isEqualTo(2);
    }

    @OnBothHosts
    void aSearchAfterTheLockFindsWhatItsHolderCreated(TestGraph graph) {
        graph.run(SEAT);
        String book = "MATCH (n:Seat) SET n.k = 1 WITH n WHERE NOT (n)<-[:FOR]-(:Ticket) CREATE (n)<-[:FOR]-(:Ticket)";
        after(graph, book, book).join();
        assertThat(number(graph, "RETURN COUNT { (:Ticket) }")).isEqualTo(1);
    }

    @OnBothHosts
    void everyRowOfALargeBatchIsFresh(TestGraph graph) {
        graph.run("UNWIND range(1, 1500) AS k CREATE (:Seat {k: k, c: 0})");
        String increment = "MATCH (n:Seat) WHERE n.c >= 0 SET n.lock = true WITH n, n.c AS c SET n.c = c + 1";
        after(graph, increment, increment).join();
        assertThat(number(graph, "MATCH (n:Seat {c: 2}) RETURN count(n)")).isEqualTo(1500);
    }

    @OnBothHosts
    void anInnerTransactionSeesWhatOthersWroteSinceTheOneBefore(TestGraph graph) {
        graph.run(SEAT);
        try (Session session = graph.session();
                Transaction gate = session.beginTransaction()) {
            gate.run("MATCH (m:Row) SET m.lock = true").consume();
            CompletableFuture<?> batches = Writers.blocked(
                    graph,
                    MATCH
                            + "UNWIND [n, m, n] AS each CALL (each) { SET each.c = each.c + 1 } IN TRANSACTIONS OF 1 ROW");
            gate.run("MATCH (n:Seat) SET n.c = n.c + 10").consume();
            gate.commit();
            batches.join();
        }
        assertThat(number(graph, "MATCH (n:Seat) RETURN n.c")).isEqualTo(12);
    }

    @OnBothHosts
    void aWriteBehindADeletionSucceedsAndChangesNothing(TestGraph graph) {
        for (String write : List.of(
                "SET n.c = n.c + 1 RETURN n.c",
                "SET n += {c: 1} RETURN n.k",
                "SET n = {c: n.c} REMOVE n.k RETURN n.c",
                "SET r.c = r.c + 1 RETURN r.c",
                "MERGE (same:Seat {k: 1}) ON MATCH SET same.c = same.c + 1 RETURN same.c",
                "CALL apoc.create.setProperty(n, 'c', 1) YIELD node RETURN node.c",
                "DELETE r, n RETURN null",
                "DETACH DELETE n RETURN null")) {
            graph.run(SEAT);
            List<Record> rows = after(graph, "MATCH (n:Seat) DETACH DELETE n", MATCH + write)
                    .join();
            assertThat(rows).as(write).singleElement().matches(row -> row.get(0).isNull());
            assertThat(number(graph, "MATCH (n:!Row) RETURN count(n)")).isZero();
        }
    }

    @OnBothHosts
    void aDeletionIsNotTakenForAPolicysRefusal(TestGraph graph) {
        graph.run(SEAT);
        TestRole tenant = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), tenant.name());
        graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
        graph.sql("CREATE POLICY open ON " + graph.table("node") + " USING (true)");
        tenant.run(graph.name(), "MATCH (n:Seat) SET n.k = 1");
        try (Session session = graph.session();
                Transaction deleting = session.beginTransaction()) {
            deleting.run("MATCH (n:Seat) DETACH DELETE n").consume();
            CompletableFuture<List<Record>> write = CompletableFuture.supplyAsync(
                    () -> tenant.run(graph.name(), "MATCH (n:Seat) SET n.c = 1 RETURN 1"));
            assertThat(Writers.waits(graph, write)).isTrue();
            deleting.commit();
            assertThat(write.join()).hasSize(1);
        }
    }

    @OnBothHosts
    void aWriteThatChangesNothingLeavesTheRowAsItIs(TestGraph graph) {
        String vector = "[i IN range(1, 70) | i / 3.0]";
        graph.run("CREATE (:Seat {c: 1, v: [0.0] + " + vector + "})");
        String versions =
                "SELECT n.ctid, f.ctid FROM " + graph.table("node") + " n, " + graph.table("float_list") + " f";
        List<List<String>> before = graph.sql(versions);
        for (String write : List.of(
                "SET n.c = 1, n:Seat",
                "SET n = properties(n)",
                "SET n.lock = true, n:Locked REMOVE n.lock, n:Locked",
                "SET n.v = [0.0] + " + vector)) {
            graph.run("MATCH (n) " + write);
            assertThat(graph.sql(versions)).as(write).isEqualTo(before);
        }
        graph.run("MATCH (n) SET n.c = 1.0");
        graph.run("MATCH (n) SET n.v = [-0.0] + " + vector);
        assertThat(graph.run("MATCH (n) RETURN toString(n.c) + toString(n.v[0])")
                        .get(0)
                        .get(0)
                        .asString())
                .isEqualTo("1.0-0.0");

        after(graph, "MATCH (n) SET n.c = 2", "MATCH (n) SET n.c = 1.0").join();
        assertThat(number(graph, "MATCH (n) RETURN toInteger(n.c)")).isEqualTo(1);
    }

    @OnBothHosts
    void aWriteHoldsNoLockOnTextThatItDidNotWrite(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
        graph.sql(
                "INSERT INTO " + graph.table("node") + " (labels, properties) VALUES ('{Doc}', '{\"text\": \"old\"}')");
        beside(graph, "CREATE (:Doc {text: 'other'})", "MATCH (d:Doc {text: 'old'}) SET d.text = 'new'");
        assertThat(graph.run("CALL db.index.fulltext.queryNodes('words', 'new other')"))
                .hasSize(2);
        assertThat(graph.run("CALL db.index.fulltext.queryNodes('words', 'old')"))
                .isEmpty();
    }
}
