package org.ontograph.tests.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.ontograph.examples.AgentTools;
import org.ontograph.mcp.tool.ToolSettings;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.mapped.MappedSchema;

class McpServerTest {
    @OnBothHosts
    void rowsHaveTheShapesOfMcpNeo4jCypher(TestGraph graph) throws IOException {
        graph.run("CREATE (:A {n: 1})-[:R {w: 0.5}]->(:B {n: 2})");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(mcp.read("MATCH p = (a)-[r]->() RETURN a, r, p"))
                    .containsExactly(
                            """
                            [{"a":{"n":1},"r":[{"n":1},"R",{"n":2},{"w":0.5}],"p":[{"n":1},"R",{"n":2}]}]""");
            assertThat(
                            mcp.read(
                                    "RETURN [date('2024-02-29'), datetime('2024-02-29T10:00Z'), point({x: 1, y: 2}), null] AS v"))
                    .containsExactly(
                            """
                            [{"v":["2024-02-29","2024-02-29T10:00:00Z",[1.0,2.0],null]}]""");
        }
    }

    @OnBothHosts
    void theSchemaShowsNestedJsonAsAMap(TestGraph graph) throws IOException {
        graph.sql("INSERT INTO " + graph.table("node") + " (labels, properties) VALUES ('{A}', '{\"home\": {}}')");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            String schema = mcp.call("get_neo4j_schema", Map.of()).get(0);
            assertThat(new ObjectMapper()
                            .readTree(schema)
                            .at("/A/properties/home/type")
                            .asText())
                    .isEqualTo("MAP");
        }
    }

    @OnBothHosts
    void whatIsLeftOutIsNamedInANote(TestGraph graph) throws IOException {
        graph.run("CREATE (:A {name: 'a', vector: [i IN range(1, 384) | i / 7.0]})");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(mcp.read("MATCH (a) RETURN a"))
                    .satisfiesExactly(
                            rows -> assertThat(rows).isEqualTo("[{\"a\":{\"name\":\"a\"}}]"),
                            note -> assertThat(note).contains("embeddings", "vector"));
            assertThat(mcp.read("RETURN range(1, 200) AS ids"))
                    .singleElement()
                    .asString()
                    .endsWith(",200]}]");

            List<String> many = mcp.read("UNWIND range(1, 100000) AS i RETURN i");
            int rows = new ObjectMapper().readTree(many.get(0)).size();
            assertThat(many.get(0)).hasSizeBetween(3000, 4500).endsWith(":" + rows + "}]");
            assertThat(many.get(1)).contains("first " + rows + " rows");

            List<String> wide = mcp.read("RETURN range(1, 100000) AS ids");
            assertThat(new ObjectMapper().readTree(wide.get(0)).at("/0/ids/0").asInt())
                    .isOne();
            assertThat(wide.get(1)).contains("incomplete");
        }
    }

    @OnBothHosts
    void errorsAndEmptyResultsSayHowToRepairThem(TestGraph graph) throws IOException {
        graph.run("CREATE (:Person {name: 'Ada'})-[:DIRECTED]->(:Movie)");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(String.join("\n", mcp.read("MATCH (p:Persn) RETURN p")))
                    .startsWith("[]\n")
                    .contains("Person");
            assertThat(String.join("\n", mcp.read("MATCH (m:Movie)-[:DIRECTED]->(p:Person) RETURN p")))
                    .startsWith("[]\n")
                    .contains("<-[:DIRECTED]-");
            assertThat(mcp.read("RETURN toUpperCase('a')"))
                    .singleElement()
                    .asString()
                    .startsWith("failed")
                    .contains("toUpper");
            assertThat(mcp.read("CREATE INDEX FOR (p:Person) ON (p.name)"))
                    .singleElement()
                    .asString()
                    .contains(AgentTools.WRITE);
            assertThat(mcp.call(AgentTools.READ, Map.of("query", 1)))
                    .singleElement()
                    .asString()
                    .startsWith("failed");
        }
    }

    @OnBothHosts
    void analysisNamesClustersAndCentralNodesWithinTheTokenLimit(TestGraph graph) throws IOException {
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(mcp.call("analyze_graph", Map.of()).get(0)).contains("\"clusterCount\":0");
            graph.run("UNWIND range(1, 9) AS n CREATE (hub:Hub {name: 'hub' + n})"
                    + " FOREACH (i IN range(0, n) | CREATE (hub)-[:HAS]->(:Spoke {id: 100 * n + i}))");
            JsonNode answer = new ObjectMapper()
                    .readTree(mcp.call("analyze_graph", Map.of("limit", 2)).get(0));
            assertThat(answer.get("clusterCount").asInt()).isEqualTo(9);
            assertThat(answer.get("central").findValuesAsText("name")).containsExactly("hub9", "hub8");
            assertThat(answer.get("clusters").findValuesAsText("size")).containsExactly("11", "10");
            assertThat(mcp.call("analyze_graph", Map.of("labels", List.of("Hb")))
                            .get(0))
                    .contains("not found");
        }
        Duration time = Duration.ofMinutes(1);
        try (LocalMcp mcp = new LocalMcp(graph, new ToolSettings(graph.name(), "", true, time, time, 100, 200))) {
            List<String> shortened = mcp.call("analyze_graph", Map.of());
            assertThat(shortened.get(0)).hasSizeLessThanOrEqualTo(800).contains("hub9");
            assertThat(shortened.get(1)).contains("shortened");
        }
    }

    @OnBothHosts
    void searchFindsByWordsAndSaysWhenItCannotEmbed(TestGraph graph) throws IOException {
        try (LocalMcp mcp = new LocalMcp(graph)) {
            Map<String, Object> question = Map.of("text", "salt AND (pepper");
            assertThat(mcp.call("search_graph", question)).startsWith("[]");

            graph.run("CREATE FULLTEXT INDEX words FOR (n:Dish|Spice) ON EACH [n.name]");
            graph.run("CREATE VECTOR INDEX meaning FOR (n:Dish) ON n.vector");
            graph.run("CREATE (:Dish {name: 'salt pepper squid'}), (:Spice {name: 'pepper'}), (:Dish {name: 'soup'})");
            List<String> found = mcp.call("search_graph", question);
            assertThat(new ObjectMapper().readTree(found.get(0)).findValuesAsText("name"))
                    .containsExactly("salt pepper squid", "pepper");
            assertThat(found.get(1)).contains("full text only");
            assertThat(mcp.call("search_graph", Map.of("text", "pepper", "label", "Spice"))
                            .get(0))
                    .contains("Spice")
                    .doesNotContain("Dish");
        }
    }

    @OnBothHosts
    void aReadOnlyServerHasNoWayToWriteAndItsReadsTimeOut(TestGraph graph) throws IOException {
        try (LocalMcp mcp = new LocalMcp(
                graph,
                new ToolSettings(graph.name(), "hr", true, Duration.ofMillis(500), Duration.ofMillis(500), 1, 100))) {
            assertThat(mcp.toolNames())
                    .containsExactly(
                            "hr-get_neo4j_schema", "hr-read_neo4j_cypher", "hr-search_graph", "hr-analyze_graph");
            for (String query : List.of(
                    "CALL apoc.cypher.doIt('CREATE ()', {})",
                    "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN sum(a % b)")) {
                assertThat(mcp.call("hr-read_neo4j_cypher", Map.of("query", query)))
                        .singleElement()
                        .asString()
                        .startsWith("failed");
            }
        }
        assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
    }

    @OnBothHosts
    void httpNeedsTheTokenAnAllowedOriginAndAnAllowedHost(TestGraph graph) throws IOException {
        String token = "Authorization: Bearer " + LocalMcp.TOKEN;
        try (LocalMcp mcp = new LocalMcp(graph)) {
            String host = "Host: " + mcp.uri().getAuthority();
            assertThat(status(mcp, host, token)).isEqualTo(200);
            assertThat(status(mcp, host, token, "Origin: " + LocalMcp.ALLOWED_ORIGIN))
                    .isEqualTo(200);
            assertThat(status(mcp, host)).isEqualTo(401);
            assertThat(status(mcp, host, token + "x")).isEqualTo(401);
            assertThat(status(mcp, host, token, "Origin: http://other.example")).isEqualTo(403);
            assertThat(status(mcp, "Host: other.example", token)).isEqualTo(421);
        }
    }

    @OnBothHosts
    void searchReadsLabelsWithoutAnIndexAndForgivesASlip(TestGraph graph) throws IOException {
        graph.run("CREATE FULLTEXT INDEX names FOR (n:Person) ON EACH [n.name]");
        graph.run(
                "CREATE (:Person {name: 'Ilse Varnhagen'}), (:`Film genre` {name: 'Drama'}), (:Tag {name: 'melodrama'})");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            List<String> genre = mcp.call("search_graph", Map.of("text", "drama"));
            assertThat(new ObjectMapper().readTree(genre.get(0)).findValuesAsText("name"))
                    .containsExactly("Drama", "melodrama");
            assertThat(genre.get(1)).contains("the index names on Person", "the texts of Film genre");
            assertThat(String.join("\n", mcp.call("search_graph", Map.of("text", "Varnhagn"))))
                    .contains("Ilse Varnhagen", "spelt like them");
            graph.run("CREATE (:Author {first: 'Ada', last: 'Lovelace', born: 1815})");
            assertThat(mcp.call("search_graph", Map.of("text", "Lovelace Ada")).get(0))
                    .contains("1815");
            assertThat(mcp.call("search_graph", Map.of("text", "x", "label", "Persn"))
                            .get(0))
                    .contains("failed", "Person");
        }
    }

    @OnBothHosts
    void mappedTablesComeWithTheirComments(TestServer server) throws IOException {
        try (MappedSchema shop = MappedSchema.shop(server);
                LocalMcp mcp = new LocalMcp(shop.graph())) {
            JsonNode schema = new ObjectMapper()
                    .readTree(mcp.call("get_neo4j_schema", Map.of()).get(0));
            assertThat(schema.at("/Product/properties/price/description").asText())
                    .contains("euros");
            assertThat(schema.at("/Purchase/properties/status/values")).hasSize(4);
            assertThat(mcp.read("MATCH (:Customer {name: 'Hana'})-[:REFERRER*]->(c {city: 'London'}) RETURN c")
                            .get(0))
                    .contains("Ada", "2021-03-02");
            assertThat(mcp.call("search_graph", Map.of("text", "oolong")).get(0))
                    .contains("Taiwan");
        }
    }

    @OnBothHosts
    void theSchemaGivesValues(TestGraph graph) throws IOException {
        graph.run(
                "UNWIND range(1, 20) AS n CREATE (:A {n: n, tags: ['x', 'y'], v: [0.5]})-[:R {on: date('2024-02-29')}]->()");
        graph.run("CREATE ()-[:A {kind: 'namesake'}]->()");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            JsonNode schema = new ObjectMapper()
                    .readTree(mcp.call("get_neo4j_schema", Map.of()).get(0));
            assertThat(schema.at("/A/properties/n/examples")).hasToString("[1,2,3]");
            assertThat(schema.at("/A/properties/tags/values")).hasToString("[\"x\",\"y\"]");
            assertThat(schema.at("/A (RELATIONSHIP)/properties/kind/values")).hasToString("[\"namesake\"]");
            assertThat(schema.at("/R/properties/on/values")).hasToString("[\"2024-02-29\"]");
        }
    }

    @OnBothHosts
    void aWriteSaysWhyItChangedNothingOrTooMuchAndTimesOut(TestGraph graph) throws IOException {
        graph.run("CREATE (:Person {name: 'Ada'})-[:DIRECTED]->(:Movie)");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(String.join("\n", write(mcp, "MATCH (p:Person {name: 'ada'}) SET p.born = 1815")))
                    .contains("Did you mean 'Ada'", "Nothing was changed");
            assertThat(String.join(
                            "\n", write(mcp, "MATCH (p:Person) WHERE NOT (p)<-[:DIRECTED]-() SET p.idle = true")))
                    .contains("properties_set", "Reverse the arrow");
            assertThat(String.join(
                            "\n",
                            write(mcp, "CALL apoc.periodic.iterate('MATCH (p:Person) RETURN p', 'SET p.n = 1', {})")))
                    .contains("\"failedBatches\":0")
                    .doesNotContain("Nothing was changed");
        }
        Duration brief = Duration.ofMillis(500);
        try (LocalMcp mcp = new LocalMcp(graph, new ToolSettings(graph.name(), "", false, brief, brief, 1, 100))) {
            assertThat(write(
                                    mcp,
                                    "UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b WITH sum(a % b) AS n CREATE ({n: n})")
                            .get(0))
                    .contains("TimedOut");
        }
    }

    private static List<String> write(LocalMcp mcp, String query) {
        return mcp.call(AgentTools.WRITE, Map.of("query", query));
    }

    @OnBothHosts
    void httpSendsNoStackTrace(TestGraph graph) throws IOException, InterruptedException {
        try (LocalMcp mcp = new LocalMcp(graph)) {
            for (String body :
                    List.of("{", "[]", "null", "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"absent\"}")) {
                HttpRequest request = HttpRequest.newBuilder(mcp.uri())
                        .header("Authorization", "Bearer " + LocalMcp.TOKEN)
                        .header("Accept", "application/json, text/event-stream")
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build();
                assertThat(HttpClient.newHttpClient()
                                .send(request, HttpResponse.BodyHandlers.ofString())
                                .body())
                        .contains("\"error\":{\"code\"")
                        .doesNotContain("stackTrace");
            }
        }
    }

    /** On a plain socket, since HTTP clients do not let a caller choose the Host header. */
    private static int status(LocalMcp mcp, String... headers) throws IOException {
        String body = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"tools/list\"}";
        String request = "POST /mcp HTTP/1.1\r\n" + String.join("\r\n", headers)
                + "\r\nAccept: application/json, text/event-stream\r\nContent-Type: application/json\r\nContent-Length: "
                + body.length() + "\r\n\r\n" + body;
        try (Socket socket = new Socket(mcp.uri().getHost(), mcp.uri().getPort())) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
        }
    }
}
