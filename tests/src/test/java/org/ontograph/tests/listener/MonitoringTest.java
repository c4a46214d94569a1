package org.ontograph.tests.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.harness.Drivers.codeOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.bolt.support.Address;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class MonitoringTest {
    @OnBothHosts
    void statementsAreLoggedAndCountedWithoutTheirSecrets(TestGraph graph, @TempDir Path folder) throws Exception {
        TestRole owner = graph.server().owner();
        Path log = folder.resolve("queries.log");
        String parameter = "parameter-" + UUID.randomUUID();
        try (BoltListener listener = BoltListener.start(graph.server()
                        .listenerConfig()
                        .queryLog(log, Duration.ZERO)
                        .status(new Address("127.0.0.1", 0))
                        .build());
                Driver driver = Drivers.open(listener.uri(), owner);
                Session session = Drivers.session(driver, graph)) {
            session.run("RETURN $p,\n{token: 'sk-literal'}", Map.of("p", parameter))
                    .consume();
            assertThatThrownBy(() -> session.run("RETURN point({x: 1, y: 1, crs: $p})", Map.of("p", parameter))
                            .consume())
                    .hasMessageContaining(parameter);

            assertThat(page(listener, "/health").statusCode()).isEqualTo(200);
            assertThat(page(listener, "/metrics").body())
                    .contains(
                            "ontograph_statement_seconds_count 2\n",
                            "ontograph_failures_total{code=\"Neo.ClientError.",
                            "# TYPE ontograph_backends gauge");
        }
        List<String> lines = Files.readAllLines(log);
        JsonNode first = new ObjectMapper().readTree(lines.get(0));
        assertThat(Stream.of("role", "graph", "statement", "rows", "status")
                        .map(key -> first.get(key).asText()))
                .containsExactly(owner.name(), graph.name(), "RETURN $p,\n{token: '***'}", "1", "ok");
        assertThat(lines).hasSize(2).last().asString().contains("Neo.ClientError.");
        assertThat(lines
                        + new String(
                                Files.readAllBytes(TestCluster.get().cluster().log()), UTF_8))
                .doesNotContain(parameter, "sk-literal");
    }

    @Test
    void aListenerWithoutPostgresIsUnhealthy() throws Exception {
        try (ServerSocket hangsUp = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                BoltListener listener = BoltListener.start(ListenerConfig.builder()
                        .listen("127.0.0.1", 0)
                        .postgres("127.0.0.1", hangsUp.getLocalPort())
                        .sslMode("disable")
                        .status(new Address("127.0.0.1", 0))
                        .build())) {
            FutureTask<Integer> health =
                    new FutureTask<>(() -> page(listener, "/health").statusCode());
            new Thread(health).start();
            hangsUp.accept().close();
            assertThat(health.get()).isEqualTo(503);
        }
    }

    @OnBothHosts
    void anIdleTransactionIsShownAndTerminated(TestGraph graph) {
        String statement = "MATCH (n) SET n.by = 1 // " + "a statement that is longer than a label ".repeat(3);
        graph.run("CREATE ({by: 0})");
        try (Session session = graph.session()) {
            Transaction victim = session.beginTransaction(TransactionConfig.builder()
                    .withMetadata(Map.of("app", graph.name()))
                    .build());
            victim.run(statement).consume();

            Record shown = graph.run("SHOW TRANSACTIONS YIELD * WHERE metaData.app = $app", Map.of("app", graph.name()))
                    .get(0);
            assertThat(shown.asMap())
                    .containsAllEntriesOf(Map.of(
                            "database",
                            graph.name(),
                            "username",
                            graph.server().owner().name(),
                            "currentQuery",
                            statement));
            assertThat(terminate(graph, shown)).isEqualTo("Transaction terminated.");
            assertThat(graph.run("MATCH (n) SET n.by = n.by + 2 RETURN n.by")
                            .get(0)
                            .get(0)
                            .asInt())
                    .isEqualTo(2);
            assertThat(codeOf(victim::commit)).isEqualTo(Status.TERMINATED.code());
            assertThat(terminate(graph, shown)).isEqualTo("Transaction not found.");
        }
    }

    @OnBothHosts
    void aRunningStatementIsTerminated(TestGraph graph) throws IOException {
        try (RawClient victim =
                RawClient.loggedIn(graph.server().boltUri(), graph.server().owner())) {
            victim.run(graph.name(), "WITH 1 AS doomed " + Activity.ENDLESS).flush();
            new Activity(graph.server()).awaitLabel("WITH ? AS doomed");
            terminate(
                    graph,
                    graph.run("SHOW TRANSACTIONS WHERE currentQuery STARTS WITH 'WITH 1 AS doomed'")
                            .get(0));
            assertThat(victim.failure()).startsWith(Status.TERMINATED.code());
        }
    }

    @OnBothHosts
    void anotherRoleSeesAStatementButNoneOfItsValues(TestGraph graph) {
        try (TestRole stranger = graph.server().newRole();
                Session session = graph.session();
                Transaction open = session.beginTransaction()) {
            open.run("CREATE (:P1 {name: 'Ann', pin: 4711}) // private").consume();
            assertThat(stranger.sql("SELECT application_name FROM pg_stat_activity"))
                    .contains(List.of("cypher: CREATE (:P1 {name: ?, pin: ?}) ?"));
        }
    }

    private static String terminate(TestGraph graph, Record shown) {
        return graph.run("TERMINATE TRANSACTION $id", Map.of("id", shown.get("transactionId")))
                .get(0)
                .get("message")
                .asString();
    }

    private static HttpResponse<String> page(BoltListener listener, String path)
            throws IOException, InterruptedException {
        URI uri = URI.create(
                "http://127.0.0.1:" + listener.statusAddress().orElseThrow().getPort() + path);
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
    }
}
