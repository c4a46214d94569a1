package org.ontograph.tests.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.ListenerConfig;
import org.ontograph.tests.embedding.EmbeddingStandIn.Api;
import org.ontograph.tests.embedding.EmbeddingStandIn.Limits;
import org.ontograph.tests.embedding.EmbeddingStandIn.Reply;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.mcp.LocalMcp;

/** Embeddings from Cypher and SQL, and keeping them current. */
class EmbeddingsTest {
    private static final String TOKEN = "sk-very-secret";
    private static final String INDEX =
            """
            CREATE VECTOR INDEX docs FOR (d:Doc) ON d.v
            OPTIONS {indexConfig: {`vector.dimensions`: 64, `vector.source_property`: 'text'}}""";

    private final EmbeddingStandIn standIn = new EmbeddingStandIn(64);
    private final List<Runnable> undo = new ArrayList<>();

    EmbeddingsTest() throws IOException {}

    @AfterEach
    void restore() {
        undo.forEach(Runnable::run);
        standIn.close();
    }

    private void set(TestGraph graph, Map<String, String> settings) {
        TestRole installer = graph.server().installer();
        settings.forEach((key, value) -> {
            installer.sql("SELECT og_set_setting(?, ?)", key, value);
            undo.add(() -> installer.sql("SELECT og_set_setting(?, NULL)", key));
        });
    }

    private static List<String> stale(TestGraph graph) {
        return graph.sql("SELECT entity_id FROM og_stale_embeddings(?)", graph.name()).stream()
                .map(row -> row.get(0))
                .toList();
    }

    private static String id(TestGraph graph, int n) {
        return graph.run("MATCH (d {n: $n}) RETURN toString(id(d))", Map.of("n", n))
                .get(0)
                .get(0)
                .asString();
    }

    private List<Double> vectorOf(String text) {
        return Arrays.stream(standIn.vectorOf(text)).boxed().toList();
    }

    @OnBothHosts
    void encodesWithOneToThreeArguments(TestGraph graph) {
        assertThatThrownBy(() -> graph.run("RETURN genai.vector.encode('a')"))
                .hasMessageContaining("Embeddings are off");
        set(graph, standIn.settings(Api.AZURE));
        Record row = graph.run(
                        """
                RETURN genai.vector.encode('a'), genai.vector.encode('b', 'azureOPENAI'), genai.vector.encode(null),
                    size(genai.vector.encode('c', 'AzureOpenAI', {resource: 'r', deployment: 'stand-in', dimensions: 5}))""")
                .get(0);
        assertThat(row.values()).extracting(Value::asObject).containsExactly(vectorOf("a"), vectorOf("b"), null, 5L);

        assertThatThrownBy(() -> graph.run("RETURN genai.vector.encode('a', null)"))
                .hasMessageContaining("must not be null");
        assertThatThrownBy(() -> graph.run("RETURN genai.vector.encode('a', 'Bedrock')"))
                .hasMessageContaining("AzureOpenAI, Ollama, OpenAI");
        assertThatThrownBy(() -> graph.run(
                        "RETURN genai.vector.encode('a', 'OpenAI', {endpoint: $url})",
                        Map.of("url", standIn.endpoint(Api.OPENAI))))
                .hasMessageContaining("never an argument");
        assertThat(standIn.requests()).hasSize(3);
    }

    @OnBothHosts
    void aiTextEmbedGivesVectorsThatSearchFinds(TestGraph graph) {
        set(graph, standIn.settings(Api.OPENAI));
        graph.run("CREATE VECTOR INDEX docs FOR (d:Doc) ON d.v");
        graph.run(
                "CALL ai.text.embedBatch(['red fox', 'blue whale'], 'openai', {maxBatchSize: 100}) YIELD resource, vector CREATE (:Doc {text: resource, v: vector})");
        assertThat(graph.run(
                                """
                        CYPHER 25 MATCH (d:Doc) SEARCH d IN (VECTOR INDEX docs FOR ai.text.embed('blue whale', 'openai') LIMIT 1)
                        RETURN d.text, valueType(d.v), size(ai.text.embed('a', 'OpenAI', {vendorOptions: {dimensions: 5}})), ai.text.embed(null)""")
                        .get(0)
                        .values())
                .extracting(Value::asObject)
                .containsExactly("blue whale", "VECTOR<FLOAT32 NOT NULL>(64) NOT NULL", 5L, null);
        assertThatThrownBy(() -> graph.run("RETURN ai.text.embed('a', 'openai', {vendorOptions: {user: 'x'}})"))
                .hasMessageContaining("no key `user`");
    }

    @OnBothHosts
    void makesFewRequestsForManyRows(TestGraph graph) {
        set(graph, standIn.settings(Api.OPENAI));
        graph.run("UNWIND range(1, 300) AS n CREATE (:Doc {text: 'text ' + n})");
        graph.run("MATCH (d:Doc) SET d.v = genai.vector.encode(d.text)");
        assertThat(standIn.requests()).hasSizeLessThan(6);

        assertThat(graph.run("CALL genai.vector.encodeBatch(['a', null, 'a'], 'OpenAI')"))
                .extracting(row -> row.values().stream().map(Value::asObject).toList())
                .containsExactly(
                        List.of(0L, "a", vectorOf("a")),
                        Arrays.asList(1L, null, null),
                        List.of(2L, "a", vectorOf("a")));
        assertThat(graph.run("CALL genai.vector.listEncodingProviders() YIELD name RETURN name"))
                .extracting(row -> row.get(0).asString())
                .containsExactly("AzureOpenAI", "Ollama", "OpenAI");
    }

    @OnBothHosts
    void stopsWaitingAtTheTransactionsTimeout(TestGraph graph) {
        set(graph, standIn.settings(Api.OLLAMA));
        set(graph, Map.of("genai.timeout_ms", "600000"));
        graph.run("RETURN genai.vector.encode('first')");
        standIn.answerWith(Reply.of(200, "").after(Duration.ofMinutes(10)));
        try (Session session = graph.session()) {
            TransactionConfig brief = TransactionConfig.builder()
                    .withTimeout(Duration.ofMillis(300))
                    .build();
            long started = System.nanoTime();
            assertThatThrownBy(() -> session.run("RETURN genai.vector.encode('a')", brief)
                            .list())
                    .isInstanceOfSatisfying(
                            Neo4jException.class, e -> assertThat(e.code()).contains("TransactionTimedOut"));
            Duration delay = Duration.ofNanos(System.nanoTime() - started).minus(brief.timeout());
            System.out.printf(
                    "%s: %d ms after tx_timeout%n", graph.server().host().id(), delay.toMillis());
            assertThat(delay).isLessThan(Duration.ofSeconds(10));
        }
    }

    @OnPlJava
    void sendsTheStoredTokenAndShowsItToNobody(TestGraph graph) {
        set(graph, standIn.settings(Api.OPENAI));
        set(graph, Map.of("genai.token", TOKEN));
        standIn.requireToken(TOKEN);
        assertThat(graph.run("PROFILE RETURN genai.vector.encode('a')")).hasSize(1);

        standIn.answerWith(EmbeddingStandIn.error(Api.OPENAI, 400, "I do not like " + TOKEN));
        assertThatThrownBy(() -> graph.run("RETURN genai.vector.encode('a')"))
                .hasMessageContaining("I do not like ***");
        assertThat(graph.value("SELECT ontograph.setting('genai.token')")).isNull();
        assertThatThrownBy(() -> graph.sql("TABLE ontograph.secret"))
                .hasMessageFindingMatch("permission denied|does not exist");
    }

    @Test
    void sendsTheListenersTokenWhereItRunsTheEngine() {
        TestServer server = TestServer.of(TestHost.LISTENER);
        ListenerConfig config = server.listenerConfig()
                .environment(Map.of("OG_GENAI_TOKEN", TOKEN))
                .build();
        try (TestGraph graph = server.newGraph();
                BoltListener listener = BoltListener.start(config);
                Driver driver = Drivers.open(listener.uri(), server.owner());
                Session session = Drivers.session(driver, graph)) {
            set(graph, standIn.settings(Api.AZURE));
            standIn.requireToken(TOKEN);
            assertThat(session.run("RETURN genai.vector.encode('a')").list()).hasSize(1);
            assertThatThrownBy(() -> graph.run("RETURN genai.vector.encode('a')"))
                    .hasMessageContaining("refused the token");
        }
    }

    @OnBothHosts
    void anAgentsSearchKeepsToItsLabelInAnIndexOfSeveral(TestGraph graph) throws IOException {
        set(graph, standIn.settings(Api.OLLAMA));
        graph.run("CYPHER 25 CREATE VECTOR INDEX both FOR (n:Dish|Spice) ON n.v");
        graph.run("CREATE (:Dish {v: $v}), (:Spice {v: $v})", Map.of("v", vectorOf("pepper")));
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(mcp.call("search_graph", Map.of("text", "pepper", "label", "Spice"))
                            .get(0))
                    .contains("Spice")
                    .doesNotContain("Dish");
        }
    }

    @OnBothHosts
    void listsWhatIsMissingOrOutdated(TestGraph graph) {
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, 'cosine', 'text')", graph.name());
        graph.run(
                "CREATE (:Doc {n: 1, text: 'a', v: [1, 0]}), (:Doc {n: 2, text: 'b'}), (:Doc {n: 3}), (:Other {text: 'c'})");
        graph.run("UNWIND ['', [], ['']] AS empty CREATE (:Doc {text: empty})");
        assertThat(graph.sql("SELECT * FROM og_stale_embeddings(?)", graph.name()))
                .containsExactly(List.of(id(graph, 2), "Doc", "v"));

        graph.run("MATCH (one {n: 1}), (two {n: 2}) SET one.text = 'changed', two.v = [0, 1]");
        graph.run("MATCH (one {n: 1}) REMOVE one:Doc");
        graph.run("MATCH (one {n: 1}) SET one:Doc");
        assertThat(stale(graph)).containsExactly(id(graph, 1));

        graph.sql("SELECT og_mark_embedded(?::int8, 'v')", id(graph, 1));
        assertThat(stale(graph)).isEmpty();
        assertThatThrownBy(() -> graph.sql("SELECT og_mark_embedded(?::int8, 'v', ?)", id(graph, 3), graph.name()))
                .hasMessageContaining("No entity");
    }

    @OnBothHosts
    void takesAnEmbeddingThatIsWrittenAgainAsCurrent(TestGraph graph) {
        set(graph, standIn.settings(Api.OLLAMA));
        graph.run(INDEX);
        graph.run("CREATE (:Doc {text: 'plum', v: genai.vector.encode('plum')})");
        graph.run("MATCH (d:Doc) SET d.text = 'Plum'");
        assertThat(stale(graph)).hasSize(1);
        graph.run("MATCH (d:Doc) SET d.v = genai.vector.encode(d.text)");
        assertThat(stale(graph)).isEmpty();
    }

    @OnBothHosts
    void refreshesInBatchesAndResumesAfterAFailure(TestGraph graph) {
        String refresh = "CALL ontograph.refreshEmbeddings('docs', {batchSize: 2})";
        set(graph, standIn.settings(Api.OPENAI));
        graph.run(INDEX);
        graph.run("UNWIND ['plum', 'pear', 'fig', 'lime', 'date'] AS text CREATE (:Doc {text: text})");
        String two = "{\"data\": [{\"index\": 0, \"embedding\": %1$s}, {\"index\": 1, \"embedding\": %1$s}]}";
        standIn.answerWith(Reply.of(200, two.formatted(vectorOf("plum"))), Reply.of(200, two.formatted("[1, 2]")));

        assertThatThrownBy(() -> graph.run(refresh))
                .hasMessageContaining("gave 2 dimensions, but the index 'docs' has 64");
        assertThat(stale(graph)).hasSize(3);
        assertThat(graph.run(refresh).get(0).get("refreshed").asInt()).isEqualTo(3);
        assertThat(stale(graph)).isEmpty();
        assertThat(standIn.requests()).hasSize(4);
        assertThat(graph.run(
                                "CALL ontograph.search({text: 'limes', vectorIndex: 'docs', k: 1}) YIELD node RETURN node.text")
                        .get(0)
                        .get(0)
                        .asString())
                .isEqualTo("lime");
    }

    @OnBothHosts
    void refreshesWithinEachProvidersLimitsAndReportsWhatIsRefused(TestGraph graph) {
        graph.run(INDEX);
        String tooLong = "x".repeat(Limits.LONGEST_TEXT + 1);
        graph.run("CREATE (:Doc {n: 0, text: $text})", Map.of("text", tooLong));
        graph.run("UNWIND range(1, 140) AS n CREATE (:Doc {n: n, text: 'text ' + n})");
        Value culprit =
                graph.run("MATCH (d:Doc {n: 0}) RETURN elementId(d)").get(0).get(0);
        for (Limits limits : Limits.values()) {
            set(graph, standIn.settings(limits.api));
            standIn.enforce(limits);
            graph.run("MATCH (d:Doc) REMOVE d.v");

            Record report =
                    graph.run("CALL ontograph.refreshEmbeddings('docs')").get(0);
            assertThat(report.get("refreshed").asInt()).as("%s", limits).isEqualTo(140);
            assertThat(report.get("failed").asInt()).isEqualTo(1);
            assertThat(report.get("failures").get(0).get("elementId")).isEqualTo(culprit);
            assertThat(report.get("failures").get(0).get("reason").asString()).endsWith("too large to process");
            assertThat(stale(graph)).containsExactly(id(graph, 0));
        }
        assertThatThrownBy(() -> graph.run("MATCH (d:Doc) RETURN genai.vector.encode(d.text)"))
                .hasMessageContainingAll("too large to process", "2001 characters");
    }

    @OnBothHosts
    void learnsHowManyTextsARequestMayHaveAndSendsNoEmptyOne(TestGraph graph) {
        set(graph, standIn.settings(Api.OPENAI));
        standIn.enforce(Limits.TEXT_EMBEDDINGS_INFERENCE);
        Record counts = graph.run(
                        """
                CALL genai.vector.encodeBatch([''] + [n IN range(1, 256) | 'text ' + n], 'OpenAI') YIELD vector
                RETURN count(*), count(vector)""")
                .get(0);
        assertThat(counts.values()).extracting(Value::asInt).containsExactly(257, 256);
        assertThat(standIn.requests()).hasSize(2 + 256 / 32);
    }

    @OnBothHosts
    void blamesNoTextWhenEveryRequestIsRefused(TestGraph graph) {
        set(graph, standIn.settings(Api.OPENAI));
        graph.run(INDEX);
        graph.run("CREATE (:Doc {text: 'plum'})");
        Reply refusal = EmbeddingStandIn.error(Api.OPENAI, 400, "API key not valid");
        standIn.answerWith(refusal, refusal);
        assertThatThrownBy(() -> graph.run("CALL ontograph.refreshEmbeddings('docs')"))
                .hasMessageEndingWith("API key not valid");
    }

    @OnPlJava
    void asksAProxyForATunnel(TestGraph graph) throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<String> asked = CompletableFuture.supplyAsync(() -> refuseTunnel(proxy));
            set(graph, standIn.settings(Api.OPENAI));
            set(graph, Map.of("genai.endpoint", standIn.endpoint(Api.OPENAI).replace("http:", "https:")));
            String block =
                    """
                    DO $$ BEGIN
                        PERFORM set_config('pljava.vmoptions', current_setting('pljava.vmoptions')
                            || ' -Dhttps.proxyHost=127.0.0.1 -Dhttps.proxyPort=%d -Dhttp.nonProxyHosts=', false);
                        PERFORM og_cypher('%s', 'RETURN genai.vector.encode("a")');
                    END $$""";
            assertThatThrownBy(() -> SqlClient.once(
                            graph.server().superuser().login(), block.formatted(proxy.getLocalPort(), graph.name())))
                    .hasMessageContaining("407");
            assertThat(asked.join()).startsWith("CONNECT 127.0.0.1:");
        }
    }

    private static String refuseTunnel(ServerSocket proxy) {
        try (Socket client = proxy.accept()) {
            List<String> request = new BufferedReader(
                            new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            client.getOutputStream()
                    .write("HTTP/1.1 407 Who is there\r\nContent-Length: 0\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            return request.get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
