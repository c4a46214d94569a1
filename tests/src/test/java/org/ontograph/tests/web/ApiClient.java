package org.ontograph.tests.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Map;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.Unchecked;

/** Sends requests to one graph's Query API. */
record ApiClient(URI server, String graph, String role, String password) {
    static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(HttpResponse<String> response) {
        int status() {
            return response.statusCode();
        }

        JsonNode at(String pointer) {
            return Unchecked.get(() -> JSON.readTree(response.body())).at(pointer);
        }

        String errorCode() {
            return at("/errors/0/code").asText();
        }
    }

    static ApiClient of(TestGraph graph) {
        return of(graph, URI.create("http://" + graph.server().boltUri().getAuthority()));
    }

    static ApiClient of(TestGraph graph, URI server) {
        TestRole owner = graph.server().owner();
        return new ApiClient(server, graph.name(), owner.name(), owner.password());
    }

    static Answer send(HttpRequest.Builder request) {
        return new Answer(Unchecked.get(() -> HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString())));
    }

    ApiClient as(String otherRole, String otherPassword) {
        return new ApiClient(server, graph, otherRole, otherPassword);
    }

    String path() {
        return "/db/" + graph + "/query/v2";
    }

    String authorization() {
        return "Basic " + Base64.getEncoder().encodeToString((role + ":" + password).getBytes(UTF_8));
    }

    HttpRequest.Builder request(String subPath) {
        return HttpRequest.newBuilder(server.resolve(path() + subPath))
                .header("Authorization", authorization())
                .header("Content-Type", "application/json");
    }

    HttpRequest.Builder post(String subPath, Map<String, ?> body) {
        return request(subPath)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString()));
    }

    HttpRequest.Builder query(String statement) {
        return post("", Map.of("statement", statement));
    }

    Answer run(String statement) {
        return send(query(statement));
    }
}
