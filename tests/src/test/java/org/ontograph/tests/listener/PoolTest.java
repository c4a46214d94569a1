package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.listener.RawClient.BEGIN;
import static org.ontograph.tests.listener.RawClient.COMMIT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.ontograph.bolt.BoltListener;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class PoolTest {
    private static final int WRITERS = 40;

    @OnBothHosts
    void transactionsTakeTurnsAtTheBackendsThatPostgresAllows(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        TestRole role = newWriter(graph);
        server.superuser().sql("ALTER ROLE " + role.name() + " SET idle_in_transaction_session_timeout = '1500ms'");
        server.superuser().sql("ALTER ROLE " + role.name() + " CONNECTION LIMIT 2");
        try (RawClient idler = RawClient.loggedIn(server.boltUri(), role);
                RawClient waiter = RawClient.loggedIn(server.boltUri(), role)) {
            server.superuser().sql("ALTER ROLE " + role.name() + " CONNECTION LIMIT 1");
            idler.beginWith(graph.name(), "CREATE (:Abandoned)");

            waiter.run(graph.name(), "MATCH (n) RETURN count(n)").pullAll().success();
            assertThat(waiter.receive(RawClient.RECORD).value()).isEqualTo(RawClient.valueOf(List.of(0)));
            assertThat(idler.add(COMMIT).failure()).contains("idle_in_transaction_session_timeout");
        }
    }

    @OnBothHosts
    void writersThatWaitForOneLockLeaveBackendsForEverythingElse(TestGraph graph) throws IOException {
        TestRole owner = graph.server().owner();
        graph.run("CREATE (:Hot {count: 0})");
        List<RawClient> writers = new ArrayList<>();
        try (BoltListener listener = BoltListener.start(
                        graph.server().listenerConfig().maxBackends(8).build());
                RawClient blocker = RawClient.loggedIn(listener.uri(), owner);
                Driver driver = Drivers.open(listener.uri(), owner);
                Session session = Drivers.session(driver, graph)) {
            blocker.beginWith(graph.name(), "MATCH (n:Hot) SET n.count = 1000");
            for (int i = 0; i < WRITERS; i++) {
                writers.add(RawClient.loggedIn(listener.uri(), owner));
            }
            for (int i = 0; i < WRITERS; i++) {
                increment(writers.get(i), graph, i % 2 == 0);
            }
            new Activity(graph.server()).awaitLockWait();

            assertThat(Drivers.number(driver, graph, "RETURN 1")).isOne();
            assertThat(Drivers.number(driver, graph, "CREATE (:Unrelated) RETURN 1"))
                    .isOne();
            assertThat(session.run(
                                    "SHOW TRANSACTIONS YIELD transactionId AS id, currentQuery WHERE currentQuery ENDS WITH '= 1000' RETURN id")
                            .list(row -> row.get(0).asString()))
                    .singleElement()
                    .satisfies(id -> session.run("TERMINATE TRANSACTION $id", Map.of("id", id))
                            .consume());

            for (int i = 0; i < WRITERS; i++) {
                for (int replies = i % 2 == 0 ? 6 : 2; replies > 0; replies--) {
                    writers.get(i).success();
                }
            }
            assertThat(blocker.add(COMMIT).failure()).startsWith(Status.TERMINATED.code());
            assertThat(Drivers.number(driver, graph, "MATCH (n:Hot) RETURN n.count"))
                    .isEqualTo(WRITERS);
        } finally {
            for (RawClient writer : writers) {
                writer.close();
            }
        }
    }

    @OnBothHosts
    void aReaderGetsTheOnlyBackendFromAWriterThatWaits(TestGraph graph) throws IOException {
        TestRole owner = graph.server().owner();
        graph.run("CREATE (:Hot {count: 0})");
        try (BoltListener listener = BoltListener.start(
                        graph.server().listenerConfig().maxBackends(1).build());
                RawClient blocker = RawClient.loggedIn(graph.server().boltUri(), owner);
                RawClient writer = RawClient.loggedIn(listener.uri(), owner);
                Driver driver = Drivers.open(listener.uri(), owner)) {
            blocker.beginWith(graph.name(), "MATCH (n:Hot) SET n.count = 1000");
            increment(writer, graph, false);
            new Activity(graph.server()).awaitLockWait();
            assertThat(Drivers.number(driver, graph, "MATCH (n:Hot) RETURN n.count"))
                    .isZero();

            blocker.add(COMMIT).success();
            writer.success();
            writer.success();
            assertThat(Drivers.number(driver, graph, "MATCH (n:Hot) RETURN n.count"))
                    .isEqualTo(1001);
        }
    }

    @OnBothHosts
    void allRolesShareOneBudget(TestGraph graph) {
        TestRole first = newWriter(graph);
        TestRole second = newWriter(graph);
        try (BoltListener listener = BoltListener.start(
                graph.server().listenerConfig().maxBackends(1).build())) {
            for (TestRole role : List.of(first, second)) {
                try (Driver driver = Drivers.open(listener.uri(), role)) {
                    assertThat(Drivers.number(driver, graph, "RETURN 1")).isOne();
                }
            }
            Eventually.holds("the idle role has made way", () -> backendsOf(graph, first) == 0);
            assertThat(backendsOf(graph, second)).isOne();
        }
    }

    @OnBothHosts
    void aSpareIsReadyAndIdleBackendsGoWhenTheServerFillsUp(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        TestRole role = newWriter(graph);
        try (BoltListener listener = BoltListener.start(server.listenerConfig().build());
                RawClient client = RawClient.loggedIn(listener.uri(), role)) {
            client.beginWith(graph.name(), "CREATE ()");
            Eventually.holds("there are spares", () -> backendsOf(graph, role) == 3);
            client.add(COMMIT).success();

            server.superuser().sql("ALTER DATABASE " + server.database() + " CONNECTION LIMIT 3");
            try {
                Eventually.holds("backends are given back", () -> backendsOf(graph, role) <= 1);
            } finally {
                server.superuser().sql("ALTER DATABASE " + server.database() + " CONNECTION LIMIT -1");
            }
        }
    }

    /** An explicit transaction reads first, as those of an object mapper do. */
    private static void increment(RawClient writer, TestGraph graph, boolean explicit) throws IOException {
        if (explicit) {
            writer.add(BEGIN, Map.of("db", graph.name()))
                    .run(graph.name(), "MATCH (n:Hot) FINISH")
                    .pullAll();
        }
        writer.run(graph.name(), "MATCH (n:Hot) SET n.count = n.count + 1").pullAll();
        (explicit ? writer.add(COMMIT) : writer).flush();
    }

    private static TestRole newWriter(TestGraph graph) {
        TestRole role = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
        return role;
    }

    private static int backendsOf(TestGraph graph, TestRole role) {
        return new Activity(graph.server())
                .pids("usename = '" + role.name() + "'")
                .size();
    }
}
