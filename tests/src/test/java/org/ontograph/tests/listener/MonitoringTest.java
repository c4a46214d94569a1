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
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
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
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.postgresql.PGConnection;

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
        assertThat(lines + serverLog()).doesNotContain(parameter, "sk-literal");
    }

    @OnBothHosts
    void aLogOfSlowStatementsKeepsOnlyThoseAndFailures(TestGraph graph, @TempDir Path folder) throws IOException {
        Path log = folder.resolve("slow.log");
        for (Duration slow : List.of(Duration.ofHours(1), Duration.ofMillis(20))) {
            try (BoltListener listener = BoltListener.start(
                            graph.server().listenerConfig().queryLog(log, slow).build());
                    Driver driver = Drivers.open(listener.uri(), graph.server().owner());
                    Session session = Drivers.session(driver, graph)) {
                session.run("CALL apoc.util.sleep(20)").consume();
                assertThatThrownBy(() -> session.run("RETURN 1 / 0").consume()).hasMessageContaining("zero");
            }
        }
        assertThat(Files.readAllLines(log))
                .map(line -> new ObjectMapper().readTree(line).get("statement").asText())
                .containsExactly("RETURN 1 / 0", "CALL apoc.util.sleep(20)", "RETURN 1 / 0");
    }

    @OnBothHosts
    void theServersLogQuotesNoValueThatBreaksAConstraint(TestGraph graph) throws IOException {
        String secret = "secret-" + UUID.randomUUID();
        graph.sql("SELECT og_create_type(?, 'OWNS', 'relation')", graph.name());
        graph.sql("SELECT og_create_type(?, 'RENTS', 'relation', '{OWNS}')", graph.name());
        graph.sql("SELECT og_add_property(?, 'OWNS', 'k', 'string', false, true)", graph.name());
        graph.run("CREATE CONSTRAINT FOR (n:Key) REQUIRE n.k IS UNIQUE");
        graph.run("CREATE CONSTRAINT FOR (n:Typed) REQUIRE n.k IS :: INTEGER");
        graph.run(
                "CREATE (:Key {k: $p})-[:OWNS {k: $p}]->(:Key {k: 0})-[:RENTS]->(:Twin {k: $p}), (:Twin {k: $p})",
                Map.of("p", secret));
        for (String broken : List.of(
                "CREATE (:Key {k: $p})",
                "UNWIND range(1, 100) + $p AS k CREATE (:Key {k: k})",
                "MATCH (n:Key {k: 0}) SET n.k = $p",
                "MATCH (n:Twin) SET n:Key",
                "MATCH ()-[r:RENTS]->() SET r.k = $p",
                "UNWIND range(1, 100) AS i CREATE ()-[:RENTS {k: $p}]->()",
                "CREATE (:Typed {k: $p})",
                "CREATE CONSTRAINT FOR (n:Twin) REQUIRE n.k IS UNIQUE",
                "CREATE CONSTRAINT FOR (n:Twin) REQUIRE n.k IS :: INTEGER")) {
            assertThatThrownBy(() -> graph.run(broken, Map.of("p", secret)), broken)
                    .hasMessageContaining(secret);
            assertThat(serverLog().lines()).as(broken).noneMatch(line -> line.contains(secret));
        }
        assertThat(graph.run("MATCH (n) RETURN n")).hasSize(4);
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
    void transactionsOfOtherListenersAndOfSqlAreShown(TestGraph graph) throws SQLException {
        Map<String, String> shownFor = Map.of(
                "SET LOCAL application_name = 'ontograph'", "",
                "SELECT 'OG_QUERY'", "SELECT 'OG_QUERY'");
        for (String sent : shownFor.keySet()) {
            try (Connection connection = graph.connect();
                    Statement statement = connection.createStatement()) {
                connection.setAutoCommit(false);
                statement.execute(sent);
                assertThat(graph.run(
                                "SHOW TRANSACTIONS YIELD currentQuery, resourceInformation AS r WHERE r.pid = $pid",
                                Map.of(
                                        "pid",
                                        connection.unwrap(PGConnection.class).getBackendPID())))
                        .map(row -> row.get(0).asString())
                        .containsExactly(shownFor.get(sent));
            }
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
            assertThat(shown.keys()).hasSize(39);
            assertThat(shown.get("pageHits").isNull()).isTrue();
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

    /** No listener pings this backend. */
    @OnPlJava
    void anIdleTransactionOfAnSqlClientIsTerminated(TestGraph graph) {
        graph.run("CREATE ()");
        try (SqlClient victim = new SqlClient(graph.server().owner().login())) {
            victim.sql("BEGIN");
            victim.sql("SELECT og_cypher(?, 'MATCH (n) SET n.by = 1')", graph.name());
            terminate(
                    graph,
                    graph.run("SHOW TRANSACTIONS YIELD * WHERE protocol = 'sql'")
                            .get(0));
            assertThat(graph.sql("SELECT id FROM " + graph.table("node") + " FOR UPDATE SKIP LOCKED"))
                    .hasSize(1);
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

    private static String serverLog() throws IOException {
        return new String(Files.readAllBytes(TestCluster.get().cluster().log()), UTF_8);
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
