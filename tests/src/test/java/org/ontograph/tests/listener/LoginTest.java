package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.harness.Drivers.codeOf;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class LoginTest {
    @OnBothHosts
    void postgresChecksEveryLoginWhateverIsPooled(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        TestRole role = server.newRole();
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), role.name());
        try (Driver warm = Drivers.open(server.boltUri(), role)) {
            assertThat(Drivers.number(warm, graph, "RETURN 1")).isOne();
            assertThat(codeOf(() -> logIn(server, role.name(), "wrong"))).isEqualTo(Status.UNAUTHORIZED.code());

            server.superuser().sql("ALTER ROLE " + role.name() + " PASSWORD 'changed'");
            assertThat(codeOf(() -> logIn(server, role.name(), role.password())))
                    .isEqualTo(Status.UNAUTHORIZED.code());
            logIn(server, role.name(), "changed");

            server.superuser().sql("DROP OWNED BY " + role.name() + "; DROP ROLE " + role.name());
            assertThat(codeOf(() -> logIn(server, role.name(), "changed"))).isEqualTo(Status.UNAUTHORIZED.code());
        }
    }

    @OnBothHosts
    void connectionsOutliveAChangeOfPassword(TestGraph graph) {
        TestRole role = graph.server().newRole();
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), role.name());
        try (Driver driver = Drivers.open(graph.server().boltUri(), role)) {
            List<Session> sessions = Stream.generate(() -> driver.session(SessionConfig.forDatabase(graph.name())))
                    .limit(6)
                    .toList();
            sessions.stream().map(Session::beginTransaction).toList().forEach(Transaction::close);
            assertThat(Drivers.number(driver, graph, "RETURN 1")).isOne();
            graph.server().superuser().sql("ALTER ROLE " + role.name() + " PASSWORD 'changed'");

            assertThat(sessions.stream()
                            .map(session -> CompletableFuture.supplyAsync(
                                    () -> session.run("CALL apoc.util.sleep(300) RETURN 1")
                                            .single()
                                            .get(0)
                                            .asInt(),
                                    work -> new Thread(work).start()))
                            .toList()
                            .stream()
                            .map(CompletableFuture::join))
                    .containsOnly(1);
        }
    }

    @OnBothHosts
    void aConnectionThatLogsInAgainHasOnlyTheNewRolesRights(TestGraph graph) throws IOException {
        TestRole stranger = graph.server().newRole();
        try (RawClient client =
                RawClient.loggedIn(graph.server().boltUri(), graph.server().owner())) {
            client.run(graph.name(), "CREATE (:Private)").pullAll().success();
            client.success();
            client.add(RawClient.LOGOFF).success();
            client.add(RawClient.LOGON, RawClient.credentials(stranger)).success();
            assertThat(client.run(graph.name(), "MATCH (n) RETURN n").failure()).startsWith(Status.FORBIDDEN.code());
        }
    }

    @OnBothHosts
    void aBackendCarriesNoTransactionOverAndIsReplacedWhenItsRoleChanges(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        TestRole role = server.newRole();
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
        try (BoltListener listener =
                BoltListener.start(server.listenerConfig().maxBackends(1).build())) {
            try (RawClient first = RawClient.loggedIn(listener.uri(), role)) {
                first.beginWith(graph.name(), "CREATE (:Uncommitted)");
                first.run(graph.name(), "UNWIND range(1, 1000000) AS unread RETURN unread")
                        .success();
            }
            try (Driver next = Drivers.open(listener.uri(), role)) {
                assertThat(Drivers.number(next, graph, "MATCH (n) RETURN count(n)"))
                        .isZero();
            }
            server.superuser().sql("ALTER ROLE " + role.name() + " SET default_transaction_read_only = on");
            try (Driver later = Drivers.open(listener.uri(), role)) {
                assertThat(codeOf(() -> Drivers.number(later, graph, "CREATE () RETURN 1")))
                        .isEqualTo(Status.ACCESS_MODE.code());
            }
        }
    }

    @OnBothHosts
    void guessingIsRefusedAfterAFewTries(TestServer server) {
        String role = TestCluster.uniqueName("nobody");
        Eventually.holds("logins are held back", () -> codeOf(() -> logIn(server, role, "guess"))
                .equals(Status.AUTHENTICATION_RATE_LIMIT.code()));
        logIn(server, server.owner().name(), server.owner().password());
    }

    @OnBothHosts
    void messagesAndConnectionsAreLimited(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        try (BoltListener listener = BoltListener.start(server.listenerConfig()
                        .maxConnections(2)
                        .maxMessageBytes(100_000)
                        .build());
                RawClient stranger = new RawClient(listener.uri(), new BoltVersion(5, 4));
                RawClient known = RawClient.loggedIn(listener.uri(), server.owner())) {
            assertThatThrownBy(() -> new RawClient(listener.uri(), new BoltVersion(5, 4)))
                    .isInstanceOf(IOException.class);

            stranger.write(new byte[] {0x7F, 0});
            assertThat(stranger.failure()).contains("larger than the limit of 16384 bytes");
            assertThat(stranger.isClosedByListener()).isTrue();

            known.add(RawClient.BEGIN, Map.of("tx_metadata", Map.of("fits", "x".repeat(90_000))))
                    .success();
            assertThat(known.run(graph.name(), " ".repeat(10_000_000)).failure())
                    .contains("larger than the limit of 100000 bytes");
        }
    }

    private static void logIn(TestServer server, String role, String password) {
        try (Driver driver = Drivers.open(server.boltUri(), role, password)) {
            driver.verifyConnectivity();
        }
    }
}
