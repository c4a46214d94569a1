package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.harness.Drivers.codeOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Bookmark;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.bolt.support.Address;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestCertificate;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** The listener's side towards PostgreSQL, on clusters of the test's own. */
class ClusterTest {
    @OnBothHosts
    void readsGoToAStandbyThatHasTheirBookmarkAndWritesFollowAPromotion(TestHost host) throws IOException {
        try (OwnCluster own = OwnCluster.start(host)) {
            TestServer server = own.server();
            TestGraph graph = server.newGraph();
            Cluster standby = own.startDelayedStandby();
            ListenerConfig config = server.listenerConfig()
                    .maxBackends(1)
                    .postgres(Stream.of(standby, own.cluster())
                            .map(each ->
                                    new Address(Login.HOST, each.superuser().port()))
                            .toList())
                    .build();
            try (BoltListener one = BoltListener.start(config);
                    BoltListener other = BoltListener.start(config);
                    Driver writer = Drivers.open(one.uri(), server.owner());
                    Driver reader = Drivers.open(other.uri(), server.owner())) {
                Set<Bookmark> bookmarks = create(writer, graph);
                assertThat(count(reader, graph, Set.of()))
                        .as("the standby lags")
                        .isZero();
                assertThat(count(reader, graph, bookmarks))
                        .as("so the primary answers for the bookmark")
                        .isOne();

                OwnCluster.configure(standby, "recovery_min_apply_delay", "0");
                Eventually.holds("the standby catches up", () -> count(reader, graph, Set.of()) == 1);
                server.close();
                own.cluster().pause();
                assertThat(count(reader, graph, bookmarks))
                        .as("the standby answers for the bookmark")
                        .isOne();

                standby.pgCtl("promote").run();
                assertThat(count(reader, graph, create(writer, graph))).isEqualTo(2);
            }
        }
    }

    @Test
    void postgresMustAskForAPasswordAndCanBeMadeToProveItsName() throws Exception {

        try (OwnCluster own = OwnCluster.start(TestHost.LISTENER)) {
            TestServer server = own.server();
            TestRole trusted = server.newRole();
            Path data = own.cluster().dataDirectory();
            TestCertificate files = TestCertificate.in(data);
            ServerAccount.give(Files.copy(files.certificate(), data.resolve("server.crt")));
            ServerAccount.give(Files.copy(files.key(), data.resolve("server.key")));
            Files.writeString(
                    data.resolve("pg_hba.conf"),
                    """
                    host all %s 127.0.0.1/32 trust
                    host all postgres 127.0.0.1/32 scram-sha-256
                    hostssl all all 127.0.0.1/32 scram-sha-256
                    """
                            .formatted(trusted.name()));
            OwnCluster.configure(own.cluster(), "ssl", "on");
            ListenerConfig.Builder verifying = server.listenerConfig()
                    .postgres("localhost", own.cluster().superuser().port())
                    .sslMode("verify-full");

            assertThat(codeOf(() -> logIn(verifying, server.owner())))
                    .as("signed by nobody we know")
                    .isEqualTo(Status.DATABASE_UNAVAILABLE.code());
            logIn(verifying.sslRootCertificate(files.certificate()), server.owner());
            assertThatThrownBy(() -> logIn(server.listenerConfig(), trusted))
                    .hasMessageContaining("PostgreSQL asked for no password");
        }
    }

    @OnPlJava
    void backendsAreReplacedAfterTheirJar(TestGraph graph) {
        Activity activity = new Activity(graph.server());
        String ofListener = "application_name = 'ontograph' AND usename = '"
                + graph.server().owner().name() + "'";
        graph.run("RETURN 1");
        Eventually.holds("a backend is pooled", () -> !activity.pids(ofListener).isEmpty());
        List<Long> before = activity.pids(ofListener);

        graph.server().superuser().sql("UPDATE sqlj.jar_repository SET jarname = jarname");
        Eventually.holds(
                "new backends serve",
                () -> graph.run("RETURN 1").size() == 1 && Collections.disjoint(before, activity.pids(ofListener)));
    }

    private static void logIn(ListenerConfig.Builder config, TestRole role) {
        try (BoltListener listener = BoltListener.start(config.build());
                Driver driver = Drivers.open(listener.uri(), role)) {
            driver.verifyConnectivity();
        }
    }

    private static Set<Bookmark> create(Driver driver, TestGraph graph) {
        try (Session session = Drivers.session(driver, graph)) {
            session.executeWrite(transaction -> transaction.run("CREATE ()").consume());
            return session.lastBookmarks();
        }
    }

    private static long count(Driver driver, TestGraph graph, Set<Bookmark> bookmarks) {
        try (Session session = driver.session(SessionConfig.builder()
                .withDatabase(graph.name())
                .withDefaultAccessMode(AccessMode.READ)
                .withBookmarks(bookmarks)
                .build())) {
            return session.executeRead(transaction ->
                    transaction.run("MATCH (n) RETURN count(n)").single().get(0).asLong());
        }
    }
}
