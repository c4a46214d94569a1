package org.ontograph.tests.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.web.ApiClient.send;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestCertificate;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.web.ApiClient.Answer;

/** What the recorded requests cannot show: streaming, stopping, and that Bolt's rules hold. */
class QueryApiTest {
    static final String ENDLESS = "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN max(a + b)";

    @OnBothHosts
    void aResultWithoutEndStreamsUntilItsClientLeaves(TestGraph graph) throws Exception {
        HttpRequest request = ApiClient.of(graph)
                .query("UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN a, b")
                .header("Accept", "application/jsonl")
                .build();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                ApiClient.HTTP.send(request, BodyHandlers.ofInputStream()).body(), UTF_8))) {
            assertThat(lines.lines().skip(50_000).findFirst()).contains("{\"$event\":\"Record\",\"_body\":[1,50000]}");
            assertThat(running(graph)).isOne();
        }
        Eventually.holds("the statement stops", () -> running(graph) == 0);
    }

    @OnBothHosts
    void leavingStopsAStatementThatHasSaidNothing(TestGraph graph) throws IOException {
        ApiClient client = ApiClient.of(graph);
        try (Socket socket = connect(client.server())) {
            socket.getOutputStream().write(raw(client, ENDLESS, "").getBytes(UTF_8));
            Eventually.holds("the statement runs", () -> running(graph) == 1);
        }
        Eventually.holds("the statement stops", () -> running(graph) == 0);
    }

    @OnBothHosts
    void largeBodiesTravelBothWaysAndOptionsReachTheTransaction(TestGraph graph) {
        ApiClient client = ApiClient.of(graph);
        String text = "é".repeat(1_000_000);
        Answer written = send(
                client.post("", Map.of("statement", "CREATE (n {t: $t}) RETURN n.t", "parameters", Map.of("t", text)))
                        .expectContinue(true));
        assertThat(written.at("/data/values/0/0").asText()).isEqualTo(text);

        Answer shown = send(client.post(
                "",
                Map.of(
                        "statement", "SHOW TRANSACTIONS YIELD metaData WHERE metaData.job = 7 RETURN count(*)",
                        "txMetadata", Map.of("job", 7),
                        "bookmarks", written.at("/bookmarks"))));
        assertThat(shown.at("/data/values/0/0").asInt()).isOne();
        assertThat(send(client.post("", Map.of("statement", "RETURN 1", "bookmarks", List.of("junk"))))
                        .errorCode())
                .endsWith("InvalidBookmark");
        assertThat(send(client.post("", Map.of("statement", ENDLESS, "maxExecutionTime", 1)))
                        .errorCode())
                .endsWith("TransactionTimedOutClientConfiguration");
    }

    @Test
    void loginsAreCheckedAndThrottled() {
        try (TestGraph graph = server().newGraph();
                BoltListener listener = start(server().listenerConfig())) {
            ApiClient owner = ApiClient.of(graph, listener.httpUri());
            Answer anonymous = send(
                    HttpRequest.newBuilder(owner.server().resolve(owner.path())).POST(BodyPublishers.ofString("{}")));
            assertThat(anonymous.status()).isEqualTo(401);
            assertThat(anonymous.response().headers().firstValue("WWW-Authenticate"))
                    .isPresent();
            assertThat(send(owner.query("RETURN 1").setHeader("Authorization", "Basic !"))
                            .errorCode())
                    .endsWith("InvalidFormat");

            assertThat(owner.run("RETURN 1").status()).isEqualTo(202);
            ApiClient guesser = owner.as(owner.role(), "wrong");
            assertThat(guesser.run("RETURN 1").status()).isEqualTo(401);
            Eventually.holds("guessing is slowed", () -> guesser.run("RETURN 1").status() == 429);
        }
    }

    @Test
    void aRoleHasItsOwnRightsAndTransactionsAndLosesAChangedPassword() {
        TestRole stranger = server().newRole();
        try (TestGraph graph = server().newGraph()) {
            ApiClient owner = ApiClient.of(graph);
            ApiClient other = owner.as(stranger.name(), stranger.password());
            String transaction = begin(owner, "CREATE (:Secret)");
            assertThat(send(other.post(transaction + "/commit", Map.of())).status())
                    .isEqualTo(404);
            assertThat(send(owner.post(transaction + "/commit", Map.of())).status())
                    .isEqualTo(202);
            assertThat(other.run("MATCH (n) RETURN n").errorCode()).endsWith("Forbidden");

            server().superuser().sql("ALTER ROLE " + stranger.name() + " PASSWORD 'another'");
            Eventually.holds(
                    "the old password is refused", () -> other.run("RETURN 1").status() == 401);
        }
    }

    @Test
    void aTransactionServesOneRequestAtATime() throws IOException {
        try (TestGraph graph = server().newGraph()) {
            ApiClient client = ApiClient.of(graph);
            String transaction = begin(client, "CREATE (:Unsaved)");
            try (Socket socket = connect(client.server())) {
                String request = raw(client, ENDLESS, "").replace(client.path(), client.path() + transaction);
                socket.getOutputStream().write(request.getBytes(UTF_8));
                Eventually.holds("the statement runs", () -> running(graph) == 1);
                assertThat(send(client.post(transaction, Map.of())).errorCode()).endsWith("AccessedConcurrently");
            }
            Eventually.holds(
                    "the transaction is gone",
                    () -> send(client.post(transaction, Map.of())).status() == 404);
            assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
        }
    }

    @Test
    void aForgottenTransactionIsRolledBack() {
        try (TestGraph graph = server().newGraph();
                BoltListener listener = start(server().listenerConfig().httpIdleTimeout(Duration.ZERO))) {
            graph.run("CREATE (:Counter {n: 1})");
            ApiClient client = ApiClient.of(graph, listener.httpUri());
            String transaction = begin(client, "MATCH (c:Counter) SET c.n = 100");
            // This waits for the lock that the transaction holds.
            assertThat(client.run("MATCH (c:Counter) SET c.n = c.n + 1 RETURN c.n")
                            .at("/data/values/0/0")
                            .asInt())
                    .isEqualTo(2);
            assertThat(send(client.post(transaction + "/commit", Map.of())).status())
                    .isEqualTo(404);
        }
    }

    @Test
    void bodiesHaveLimits() {
        try (TestGraph graph = server().newGraph();
                BoltListener listener = start(server().listenerConfig().maxMessageBytes(100_000))) {
            ApiClient client = ApiClient.of(graph, listener.httpUri());
            byte[] large = ("{\"statement\": \"" + " ".repeat(300_000) + "RETURN 1\"}").getBytes(UTF_8);
            assertThat(send(client.request("").POST(BodyPublishers.ofByteArray(large)))
                            .status())
                    .isEqualTo(413);
            assertThat(send(client.request("")
                                    .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large))))
                            .status())
                    .isEqualTo(413);
            assertThat(send(client.request("").POST(BodyPublishers.ofString("[".repeat(5000))))
                            .at("/errors/0/message")
                            .asText())
                    .contains("nesting depth");
        }
    }

    @Test
    void requestsThatComeTogetherAreAnsweredInOrder() throws IOException {
        try (TestGraph graph = server().newGraph()) {
            ApiClient client = ApiClient.of(graph);
            String requests = raw(client, "RETURN 'first'", "")
                    + "HEAD / HTTP/1.1\r\nHost: localhost\r\nAccept: */*\r\n\r\n"
                    + raw(client, "RETURN 'third'", "Connection: close\r\n");
            assertThat(exchange(client.server(), requests))
                    .containsSubsequence("202 Accepted", "[[\"first\"]]", "200 OK", "202 Accepted", "[[\"third\"]]")
                    .doesNotContain("<html");
            assertThat(exchange(client.server(), "NOT HTTP AT ALL\r\n\r\n")).contains("400 Bad Request");
        }
    }

    @Test
    void onlyAllowedOriginsAreAnswered() throws IOException {
        try (TestGraph graph = server().newGraph();
                BoltListener listener =
                        start(server().listenerConfig().allowedOrigins(List.of("https://app.example")))) {
            ApiClient client = ApiClient.of(graph, listener.httpUri());
            for (HttpRequest.Builder allowed :
                    List.of(client.query("RETURN 1"), client.request("").method("OPTIONS", BodyPublishers.noBody()))) {
                assertThat(send(allowed.header("Origin", "https://app.example"))
                                .response()
                                .headers()
                                .firstValue("Access-Control-Allow-Origin"))
                        .contains("https://app.example");
            }
            for (String origin : List.of("https://other.example", "null")) {
                assertThat(send(client.query("CREATE ()").header("Origin", origin))
                                .status())
                        .isEqualTo(403);
            }
            String rebound = raw(client, "CREATE ()", "Origin: http://other.example\r\nConnection: close\r\n")
                    .replace("Host: localhost", "Host: other.example");
            assertThat(exchange(client.server(), rebound)).contains("403 Forbidden");
            assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
        }
    }

    @Test
    void aListenerWithACertificateServesOnlyHttps(@TempDir Path folder) throws Exception {
        TestCertificate files = TestCertificate.in(folder);
        try (TestGraph graph = server().newGraph();
                BoltListener listener = start(server().listenerConfig().tls(files.certificate(), files.key()))) {
            HttpRequest secure = ApiClient.of(graph, URI.create("https://localhost:" + listener.port()))
                    .query("RETURN 42")
                    .build();
            assertThat(trusting(files).send(secure, BodyHandlers.ofString()).body())
                    .contains("[[42]]");
            HttpRequest plain = ApiClient.of(graph, URI.create("http://localhost:" + listener.port()))
                    .query("RETURN 42")
                    .build();
            assertThatThrownBy(() -> ApiClient.HTTP.send(plain, BodyHandlers.ofString()))
                    .isInstanceOf(IOException.class);
        }
    }

    @Test
    void thePageIsServedUnderAStrictPolicyUnlessHttpIsOff() throws IOException {
        try (BoltListener on = start(ListenerConfig.builder().listen("127.0.0.1", 0));
                BoltListener off =
                        start(ListenerConfig.builder().listen("127.0.0.1", 0).http(false))) {
            HttpRequest.Builder browsing = HttpRequest.newBuilder(on.httpUri()).header("Accept", "text/html");
            Answer page = send(browsing);
            assertThat(page.response()
                            .headers()
                            .firstValue("Content-Security-Policy")
                            .orElseThrow())
                    .startsWith("default-src 'none'")
                    .doesNotContain("unsafe");
            String tag = page.response().headers().firstValue("ETag").orElseThrow();
            assertThat(send(browsing.header("If-None-Match", tag)).status()).isEqualTo(304);
            assertThat(send(HttpRequest.newBuilder(on.httpUri()).header("Accept", "application/json"))
                            .at("/bolt_direct")
                            .asText())
                    .isEqualTo(on.uri().toString());
            for (String path : List.of("/Page.class", "/lib/crelt/../../../../org/ontograph/page/main.js")) {
                assertThat(exchange(on.httpUri(), "GET " + path + " HTTP/1.0\r\n\r\n"))
                        .contains("404 Not Found");
            }
            assertThat(send(HttpRequest.newBuilder(off.httpUri())).status()).isEqualTo(426);
            assertThat(new ApiClient(off.httpUri(), "neo4j", "a", "b")
                            .run("RETURN 1")
                            .status())
                    .isEqualTo(426);
        }
    }

    /** How many of the owner's transactions in a graph are at a statement that begins with UNWIND. */
    static long running(TestGraph graph) {
        return graph.run(
                        "SHOW TRANSACTIONS YIELD currentQuery, database WHERE database = $graph AND currentQuery STARTS WITH 'UNWIND'",
                        Map.of("graph", graph.name()))
                .size();
    }

    private static TestServer server() {
        List<TestHost> hosts = TestHost.available();
        return TestServer.of(hosts.get(hosts.size() - 1));
    }

    private static BoltListener start(ListenerConfig.Builder config) {
        return BoltListener.start(config.build());
    }

    /** Gives the transaction's path. */
    private static String begin(ApiClient client, String statement) {
        return "/tx/"
                + send(client.post("/tx", Map.of("statement", statement)))
                        .at("/transaction/id")
                        .textValue();
    }

    private static String raw(ApiClient client, String statement, String headers) {
        String body = ApiClient.JSON.valueToTree(Map.of("statement", statement)).toString();
        return "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: %s\r\nContent-Length: %d\r\n%s\r\n%s"
                .formatted(client.path(), client.authorization(), body.length(), headers, body);
    }

    private static Socket connect(URI server) throws IOException {
        return new Socket(server.getHost(), server.getPort());
    }

    private static String exchange(URI server, String requests) throws IOException {
        try (Socket socket = connect(server)) {
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static HttpClient trusting(TestCertificate files) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        try (InputStream pem = Files.newInputStream(files.certificate())) {
            store.setCertificateEntry(
                    "listener", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }
}
