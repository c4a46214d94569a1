package org.ontograph.tests.packed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Memory never changes an answer. */
class FreshnessTest {
    private static final int STEPS = Integer.getInteger("ontograph.steps", 24);
    private static final List<String> WRITES = List.of(
            "UNWIND range(1, 3) AS i CREATE (:A {k: $k, name: 'a' + i})-[:R {w: $k}]->(:B {k: ($k + i) % 6})",
            "CREATE (n:A:B {k: toFloat($k), text: reduce(s = '', i IN range(1, 400) | s + i)})-[:S {w: 0.5}]->(n)",
            "CREATE (:B {k: [$k], v: [i IN range(1, 80) | i / 3.0], at: date('2020-01-01'), z: -0.0})",
            "MATCH (a:A {k: $k}), (b:B) WITH a, b LIMIT 5 CREATE (b)-[:S {w: $k}]->(a)",
            "MATCH (n {k: $k}) SET n.k = ($k + 1) % 6, n.big = 9007199254740993 * (1 - $k % 3)",
            "MATCH (n:A {k: $k}) REMOVE n:A, n.name SET n:B",
            "MATCH ()-[r {w: $k}]->() SET r = {other: 'x'}",
            "MATCH (n {k: $k})-[r]-() WITH r LIMIT 2 DELETE r",
            "MATCH (n {k: $k}) WITH n LIMIT 2 DETACH DELETE n");
    private static final List<String> SQL_WRITES = List.of(
            "INSERT INTO node (labels, properties) VALUES ('{A}', '{\"k\": 1}')",
            "UPDATE node SET properties = properties || '{\"k\": 2}' WHERE id % 5 = 0",
            "INSERT INTO relationship (source, target, type) SELECT min(id), max(id), 'R' FROM node HAVING count(*) > 0",
            "DELETE FROM relationship WHERE id % 7 = 0",
            "WITH gone AS (DELETE FROM relationship WHERE id = (SELECT max(id) FROM relationship) RETURNING *)"
                    + " INSERT INTO relationship SELECT id, target, source, 'S' FROM gone");

    @OnBothHosts
    void followsCommitsRollbacksSavepointsAndPlainSql(TestGraph graph) throws SQLException {
        Twins twins = Twins.on(graph);
        graph.run("CREATE INDEX FOR (n:A) ON (n.k)");
        Random random = new Random(Long.getLong("ontograph.seed", 1));
        int fromMemory = 0;
        try (Connection connection = inGraph(graph);
                Statement sql = connection.createStatement()) {
            for (int step = 0; step < STEPS; step++) {
                String cypher = WRITES.get(random.nextInt(step < 8 ? 4 : WRITES.size()));
                String plainSql = SQL_WRITES.get(random.nextInt(SQL_WRITES.size()));
                switch (random.nextInt(step < 8 ? 1 : 6)) {
                    case 0, 1, 2 -> graph.run(cypher, Map.of("k", random.nextInt(6)));
                    case 3 -> sql.execute(plainSql);
                    case 4 -> sql.execute("BEGIN; " + plainSql + "; ROLLBACK");
                    default ->
                        sql.execute("BEGIN; SAVEPOINT s; DELETE FROM relationship; ROLLBACK TO s; SAVEPOINT t; "
                                + plainSql + "; COMMIT");
                }
                fromMemory += twins.assertAgree(graph, "step " + step) ? 1 : 0;
            }
        }
        assertThat(fromMemory).isEqualTo(STEPS);
    }

    @OnBothHosts
    void loadsByItselfOnceReadingThroughSqlHasCostEnough(TestGraph graph) {
        graph.run("UNWIND range(1, 3000) AS k CREATE (:A {k: k})-[:R]->(:B {k: k})");
        try (Session session = graph.session()) {
            for (int read = 0; read < 100 && !Twins.readsFromMemory(session); read++) {
                session.run("MATCH (a:A)-->(b:B) WHERE b.k > 5 RETURN count(*)").consume();
            }
            assertThat(Twins.readsFromMemory(session)).isTrue();
        }
    }

    @OnBothHosts
    void seesATransactionThatCommitsAfterLaterOnes(TestGraph graph) throws SQLException {
        Twins twins = filled(graph);
        try (Connection connection = inGraph(graph);
                Statement sql = connection.createStatement()) {
            sql.execute("BEGIN; " + SQL_WRITES.get(0));
            graph.run(WRITES.get(0), Map.of("k", 2));
            assertThat(twins.assertAgree(graph, "before the commit")).isTrue();
            sql.execute("COMMIT");
            assertThat(twins.assertAgree(graph, "after the commit")).isTrue();
        }
    }

    @OnBothHosts
    void aWriteThatIsLoggedInBlocksHidesNoneOfTheirOtherNodes(TestGraph graph) {
        Twins twins = Twins.on(graph);
        graph.sql("INSERT INTO " + graph.table("node")
                + " (labels) SELECT CASE WHEN i <= 70000 OR i = 90001 THEN '{A}' ELSE '{B}' END::text[]"
                + " FROM generate_series(1, 90011) i");
        for (String write : List.of("UPDATE %s SET properties = '{\"k\": 1}'", "DELETE FROM %s")) {
            assertThat(countOfB(twins, graph)).isEqualTo(20_010);
            graph.sql(write.formatted(graph.table("node")) + " WHERE labels = '{A}'");
            assertThat(countOfB(twins, graph)).as(write).isEqualTo(20_010);
        }
    }

    @OnBothHosts
    void aSnapshotFromBeforeARewriteSharesNothing(TestGraph graph) {
        Twins twins = filled(graph);
        int count = countOfB(twins, graph);
        try (Session session = Twins.reading(twins.cached(), graph);
                Transaction old = session.beginTransaction()) {
            old.run("RETURN 1").consume();
            graph.sql("SET LOCAL lock_timeout = '5s'; ALTER TABLE " + graph.table("node")
                    + " ADD extra float8 DEFAULT random()");
            old.run("MATCH (n:B) RETURN count(n)").consume();
        }
        assertThat(countOfB(twins, graph)).isEqualTo(count);
    }

    @OnBothHosts
    void aNumberOfAnyLengthIsPacked(TestGraph graph) {
        Twins twins = filled(graph);
        graph.sql("INSERT INTO " + graph.table("node") + " (labels, properties) VALUES ('{A}', '{\"k\": 1e1001}')");
        assertThat(twins.assertAgree(graph, "afterwards")).isTrue();
    }

    @OnBothHosts
    void keepsAnOlderSnapshotAsItWas(TestGraph graph) {
        Twins twins = filled(graph);
        try (Session session = Twins.reading(twins.cached(), graph);
                Transaction old = session.beginTransaction()) {
            List<String> before = Twins.answers(old);
            graph.run("MATCH (n:A) DETACH DELETE n");
            assertThat(twins.assertAgree(graph, "after the delete")).isTrue();
            assertThat(Twins.answers(old)).isEqualTo(before);
        }
    }

    @OnBothHosts
    void showsATransactionItsOwnWritesAndNobodyElse(TestGraph graph) {
        Twins twins = filled(graph);
        try (Session session = twins.cached().session(graph.name());
                Transaction writing = session.beginTransaction()) {
            writing.run("CREATE (:Draft)").consume();
            assertThat(writing.run("MATCH (n:Draft) RETURN n").list()).hasSize(1);
            assertThat(Twins.readsFromMemory(writing)).isTrue();
            assertThat(twins.assertAgree(graph, "beside the transaction")).isTrue();
            writing.rollback();
        }
        assertThat(twins.assertAgree(graph, "after the rollback")).isTrue();
    }

    @OnBothHosts
    void startsAfreshWhenTheLogCannotSayWhatChanged(TestGraph graph) throws SQLException {
        Twins twins = filled(graph);
        try (Connection connection = inGraph(graph);
                Statement sql = connection.createStatement()) {
            sql.execute("INSERT INTO node (labels) SELECT '{C}' FROM generate_series(1, 20000)");
            assertThat(twins.cached().run(graph.name(), "MATCH (n:C) RETURN n SKIP 19999", Map.of()))
                    .hasSize(1);
            sql.execute("TRUNCATE node, relationship");
            assertThat(twins.assertAgree(graph, "after TRUNCATE")).isTrue();
            sql.execute(
                    SQL_WRITES.get(0) + "; DELETE FROM change; INSERT INTO change (xid, part, entity, operation, ids)"
                            + " VALUES (pg_current_xact_id(), 1, 'change', 'PRUNE',"
                            + " int8multirange(int8range(pg_current_xact_id()::text::int8 + 1, NULL)))");
            twins.assertAgree(graph, "after pruning");
        }
    }

    @OnBothHosts
    void yieldsToPoliciesAndRevokedRights(TestGraph graph) throws SQLException {
        Twins twins = filled(graph);
        try (Connection connection = inGraph(graph);
                Statement sql = connection.createStatement()) {
            sql.execute("ALTER TABLE node ENABLE ROW LEVEL SECURITY;"
                    + " CREATE POLICY no_b ON node USING (NOT 'B' = ANY (labels))");
            assertThat(twins.assertAgree(graph, "under a policy")).isFalse();
            sql.execute("ALTER TABLE node DISABLE ROW LEVEL SECURITY");
            assertThat(twins.assertAgree(graph, "without it")).isTrue();
            sql.execute("REVOKE SELECT ON node FROM " + twins.cached().name());
            assertThatThrownBy(() -> twins.cached().run(graph.name(), "MATCH (n) RETURN n", Map.of()))
                    .hasFieldOrPropertyWithValue("code", "Neo.ClientError.Security.Forbidden");
        }
    }

    @OnBothHosts
    void showsNoHalfOfAConcurrentTransfer(TestGraph graph) {
        Twins twins = Twins.on(graph);
        graph.run("UNWIND range(0, 9) AS k CREATE (:Account {k: k, balance: 100})");
        CompletableFuture<Void> transfers = CompletableFuture.runAsync(() -> IntStream.range(0, 150)
                .forEach(i -> graph.run(
                        "MATCH (a:Account {k: $i % 10}), (b:Account {k: ($i + 3) % 10})"
                                + " SET a.balance = a.balance - 1 CREATE (a)-[:PAID]->(b) SET b.balance = b.balance + 1",
                        Map.of("i", i))));
        Runnable auditor = () -> {
            do {
                assertThat(twins.cached()
                                .run(
                                        graph.name(),
                                        "MATCH (n:Account) WHERE n.balance <> 100 + COUNT { (n)<--() } - COUNT { (n)-->() }"
                                                + " RETURN n",
                                        Map.of()))
                        .isEmpty();
            } while (!transfers.isDone());
        };
        FutureTask<Boolean> audit = new FutureTask<>(auditor, true);
        new Thread(audit).start();
        auditor.run();
        transfers.join();
        assertThat(audit).succeedsWithin(Duration.ofMinutes(1));
        assertThat(twins.assertAgree(graph, "at the end")).isTrue();
    }

    @OnBothHosts
    void servesAGraphWhoseKeysAreData(TestGraph graph) throws SQLException {
        Twins twins = Twins.on(graph);
        try (Connection connection = inGraph(graph);
                Statement sql = connection.createStatement()) {
            sql.execute("INSERT INTO node (properties) SELECT jsonb_object_agg('k' || i, i)"
                    + " FROM generate_series(1, 3000) i GROUP BY i / 10");
        }
        assertThat(twins.assertAgree(graph, "with a key for each value")).isTrue();
    }

    @OnPlJava
    void readsTheTablesWithinAWriteOfPlainSql(TestGraph graph) {
        Twins twins = filled(graph);
        String count = "og_cypher_json('" + graph.name() + "', 'MATCH (n:Draft) RETURN count(n) AS n') #> '{0,n}'";
        try (SqlClient client = new SqlClient(twins.cached().login())) {
            assertThat(client.value("SELECT " + count)).isEqualTo("0");
            client.sql("BEGIN");
            assertThat(client.sql("INSERT INTO " + graph.table("node") + " (labels) VALUES ('{Draft}'), ('{Draft}')"
                            + " RETURNING " + count))
                    .containsExactly(List.of("1"), List.of("2"));
            client.sql("UPDATE " + graph.table("node") + " SET properties = properties || (og_cypher_json('"
                    + graph.name() + "', 'CALL apoc.meta.stats() YIELD nodeCount RETURN nodeCount') -> 0)");
            client.sql("ROLLBACK");
            assertThat(client.value("SELECT " + count)).isEqualTo("0");
            assertThat(client.value(
                            "SELECT og_cypher_json(?, 'CALL apoc.meta.stats() YIELD labels RETURN labels')",
                            graph.name()))
                    .doesNotContain("Draft");
        }
        assertThat(twins.assertAgree(graph, "after the rollback")).isTrue();
    }

    @OnBothHosts
    void noticesTriggersThatWereDisabledOrWeakened(TestGraph graph) {
        Twins twins = filled(graph);
        TestRole superuser = graph.server().superuser();
        String alter = "ALTER TABLE " + graph.table("node");
        String write = "UPDATE " + graph.table("node") + " SET properties = jsonb_build_object('k', %d);";
        graph.sql(alter + " DISABLE TRIGGER follow_update;" + write.formatted(2) + alter
                + " ENABLE ALWAYS TRIGGER follow_update");
        assertThat(twins.assertAgree(graph, "after an unlogged write")).isTrue();

        superuser.sql(alter + " DISABLE TRIGGER ALL;" + write.formatted(3));
        assertThat(twins.assertAgree(graph, "while they are disabled")).isFalse();

        superuser.sql(alter + " ENABLE TRIGGER ALL");
        twins.assertAgree(graph, "once they are enabled");
        superuser.sql(
                "SET session_replication_role = replica;" + write.formatted(4) + "RESET session_replication_role");
        assertThat(twins.assertAgree(graph, "after a replica's write")).isFalse();

        graph.sql("SELECT ontograph.refresh_graph(?)", graph.name());
        assertThat(twins.assertAgree(graph, "once they are as before")).isTrue();
    }

    @OnBothHosts
    void servesTheGreatestIds(TestGraph graph) {
        Twins twins = filled(graph);
        graph.sql("INSERT INTO " + graph.table("node")
                + " (id, labels) VALUES (9223372036854775807, '{A}'), (1::int8 << 33, '{B}');" + "INSERT INTO "
                + graph.table("relationship")
                + " VALUES (9223372036854775807, 1::int8 << 33, 9223372036854775807, 'R')");
        assertThat(twins.assertAgree(graph, "with sparse ids")).isTrue();
    }

    @OnBothHosts
    void aStatementThatWritesTraversesItsOwnWrites(TestGraph graph) {
        Twins twins = filled(graph);
        List<Record> counts = twins.cached()
                .run(
                        graph.name(),
                        """
                        MATCH (a:A {name: 'a1'})-[r:R]->(b) DELETE r CREATE (a)-[:R]->(:New {k: 7})-[:R]->(b) SET b.k = 35
                        WITH a MATCH (a)-[:R]->(m)-[:R]->(x) RETURN m.k + x.k AS sum, COUNT { (a)-[:R]->() } AS degree""");
        assertThat(counts).extracting(Record::asMap).containsExactly(Map.of("sum", 42L, "degree", 1L));
        assertThat(twins.assertAgree(graph, "afterwards")).isTrue();
    }

    private static int countOfB(Twins twins, TestGraph graph) {
        return twins.cached()
                .run(graph.name(), "MATCH (n:B) RETURN count(n)")
                .get(0)
                .get(0)
                .asInt();
    }

    private static Twins filled(TestGraph graph) {
        Twins twins = Twins.on(graph);
        WRITES.subList(0, 4).forEach(write -> graph.run(write, Map.of("k", 1)));
        assertThat(twins.assertAgree(graph, "at the start")).isTrue();
        return twins;
    }

    private static Connection inGraph(TestGraph graph) throws SQLException {
        Connection connection = graph.connect();
        connection.setSchema(graph.schema());
        return connection;
    }
}
