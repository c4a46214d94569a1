package org.ontograph.tests.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.web.ApiClient.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.yaml.snakeyaml.Yaml;

/** The Query API answers as Neo4j does, apart from ids, times, the operators of plans and the wording of messages. */
class RecordedRequestsTest {
    private static final String REFERENCE = "ontograph.neo4j.http";
    private static final Path REQUESTS = Project.root().resolve("tests/src/test/http/requests.yaml");
    private static final Path REPLIES = REQUESTS.resolveSibling("replies.json");
    private static final Pattern ELEMENT_ID = Pattern.compile("([45]):[0-9a-f-]{36}:[0-9]+");
    private static final List<String> VARYING =
            List.of("bookmarks", "expires", "resultAvailableAfter", "resultConsumedAfter", "description", "title");

    @OnBothHosts
    void repliesEqualTheRecordedOnes(TestGraph graph) throws IOException {
        JsonNode recorded = JSON.readTree(REPLIES.toFile());
        JsonNode ours = play(ApiClient.of(graph));
        assertThat(ours.size()).isPositive().isEqualTo(recorded.size());
        SoftAssertions.assertSoftly(
                softly -> recorded.properties().forEach(reply -> softly.assertThat((Object) ours.get(reply.getKey()))
                        .as(reply.getKey())
                        .isEqualTo(reply.getValue())));
    }

    @Test
    @EnabledIfSystemProperty(named = REFERENCE, matches = ".+", disabledReason = "it records from a running Neo4j")
    void record() throws IOException {
        JsonNode replies = play(new ApiClient(URI.create(System.getProperty(REFERENCE)), "neo4j", "neo4j", "none"));
        assertThat(replies.findValuesAsText("status")).doesNotContain("401", "500");
        Files.writeString(
                REPLIES,
                replies.properties().stream()
                        .map(reply -> JSON.valueToTree(reply.getKey()) + ": " + reply.getValue())
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
    }

    private static JsonNode play(ApiClient client) throws IOException {
        Map<String, List<Map<String, String>>> cases = new Yaml().load(Files.readString(REQUESTS));
        ObjectNode replies = JSON.createObjectNode();
        for (Map.Entry<String, List<Map<String, String>>> each : cases.entrySet()) {
            String transaction = "";
            for (int i = 0; i < each.getValue().size(); i++) {
                HttpResponse<String> response = send(client, each.getValue().get(i), transaction);
                ArrayNode lines = JSON.createArrayNode();
                for (String line : numbered(response.body()).lines().toList()) {
                    lines.add(JSON.readTree(line));
                }
                transaction = lines.findPath("transaction").path("id").asText(transaction);
                replies.putObject(each.getKey() + " " + (i + 1))
                        .put("status", response.statusCode())
                        .put(
                                "type",
                                response.headers().firstValue("Content-Type").orElse(""))
                        .set("lines", comparable(lines));
            }
        }
        return replies;
    }

    private static HttpResponse<String> send(ApiClient client, Map<String, String> step, String transaction) {
        return ApiClient.send(new ApiClient(
                                client.server(),
                                step.getOrDefault("graph", client.graph()),
                                client.role(),
                                client.password())
                        .request(step.getOrDefault("path", "").replace("TX", transaction))
                        .setHeader("Content-Type", step.getOrDefault("contentType", "application/json"))
                        .setHeader("Accept", step.getOrDefault("accept", "application/json"))
                        .method(
                                step.getOrDefault("method", "POST"),
                                HttpRequest.BodyPublishers.ofString(step.getOrDefault("body", ""))))
                .response();
    }

    /** Element ids are numbered in the order of their first appearance. */
    private static String numbered(String body) {
        Map<String, Integer> numbers = new HashMap<>();
        return ELEMENT_ID
                .matcher(body)
                .replaceAll(id -> id.group(1) + ":" + numbers.computeIfAbsent(id.group(), first -> numbers.size()));
    }

    private static JsonNode comparable(JsonNode reply) {
        VARYING.forEach(key -> reply.findParents(key).forEach(parent -> ((ObjectNode) parent)
                .put(key, parent.get(key).getNodeType().name())));
        reply.findValues("transaction").forEach(transaction -> ((ObjectNode) transaction).put("id", "STRING"));
        for (JsonNode error : reply.findParents("message")) {
            boolean ofRequest = error.get("code").asText().endsWith("Request.Invalid");
            ((ObjectNode) error)
                    .put("message", ofRequest ? error.get("message").asText().split(":", 2)[0] : "STRING");
        }
        for (String key : List.of("queryPlan", "profiledQueryPlan")) {
            for (JsonNode parent : reply.findParents(key)) {
                TreeSet<String> members = new TreeSet<>();
                parent.get(key).fieldNames().forEachRemaining(members::add);
                ((ObjectNode) parent).set(key, JSON.valueToTree(members));
            }
        }
        return reply;
    }
}
