package org.ontograph.tests.embedding;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * A stand-in for Ollama, OpenAI and Azure OpenAI on loopback, following their published request and reply formats. It
 * is no model: a vector is a hash of the text's letter triples, so texts that are spelt alike lie near each other.
 */
public final class EmbeddingStandIn implements AutoCloseable {
    public static final String MODEL = "stand-in";
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Set<String> OPENAI_KEYS = Set.of("model", "input", "dimensions", "encoding_format", "user");

    /** An API, by its value of {@code genai.provider} and its path. */
    public enum Api {
        OLLAMA("ollama", "/api/embed"),
        OPENAI("openai", "/v1/embeddings"),
        AZURE("azureopenai", "/openai/deployments/" + MODEL + "/embeddings");

        private final String provider;
        private final String path;

        Api(String provider, String path) {
            this.provider = provider;
            this.path = path;
        }
    }

    /** A reply that is given in place of the proper one. */
    public record Reply(int status, String body, Map<String, String> headers, Duration delay) {
        /** The connection is closed without an answer. */
        public static final Reply HANG_UP = of(0, "");

        public static Reply of(int status, String body) {
            return new Reply(status, body, Map.of(), Duration.ZERO);
        }

        public Reply withHeader(String name, String value) {
            return new Reply(status, body, Map.of(name, value), delay);
        }

        public Reply after(Duration wait) {
            return new Reply(status, body, headers, wait);
        }
    }

    /** A server's limits, with its status and its body for a request that passes them. */
    public enum Limits {
        TEXT_EMBEDDINGS_INFERENCE(
                Api.OPENAI, 32, 413, "{\"message\": \"%s\", \"code\": 413, \"type\": \"Validation\"}"),
        GEMINI(Api.OPENAI, 100, 400, "[{\"error\": {\"code\": 400, \"message\": \"%s\"}}]"),
        OPENAI(Api.OPENAI, 2048, 400, "{\"error\": {\"message\": \"%s\", \"type\": \"invalid_request_error\"}}"),
        LLAMA_CPP(Api.OPENAI, Integer.MAX_VALUE, 500, "{\"error\": {\"code\": 500, \"message\": \"%s\"}}"),
        OLLAMA(Api.OLLAMA, Integer.MAX_VALUE, 400, "{\"error\": \"%s\"}");

        static final int LONGEST_TEXT = 2000;

        final Api api;
        private final int mostTexts;
        private final int status;
        private final String body;

        Limits(Api api, int mostTexts, int status, String body) {
            this.api = api;
            this.mostTexts = mostTexts;
            this.status = status;
            this.body = body;
        }

        private Optional<Reply> refusal(List<String> texts) {
            if (texts.size() > mostTexts) {
                return Optional.of(Reply.of(status, body.formatted("at most " + mostTexts + " in one batch")));
            }
            return texts.stream()
                    .filter(text -> text.length() > LONGEST_TEXT)
                    .findAny()
                    .map(text -> Reply.of(status, body.formatted("input is too large to process")));
        }
    }

    private final int dimensions;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, String> synonyms = new ConcurrentHashMap<>();
    private final Queue<Reply> scripted = new ConcurrentLinkedQueue<>();
    private final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private volatile @Nullable String token;
    private volatile @Nullable Limits limits;

    /** Starts on a free port. */
    public EmbeddingStandIn(int dimensions) throws IOException {
        this.dimensions = dimensions;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        for (Api api : Api.values()) {
            server.createContext(api.path, exchange -> handle(api, exchange));
        }
        server.setExecutor(threads);
        server.start();
    }

    public String endpoint(Api api) {
        String query = api == Api.AZURE ? "?api-version=2024-10-21" : "";
        return "http://127.0.0.1:" + server.getAddress().getPort() + api.path + query;
    }

    /** The settings that point Ontograph here, for {@code og_set_setting}. */
    public Map<String, String> settings(Api api) {
        return Map.of(
                "genai.enabled",
                "on",
                "genai.endpoint",
                endpoint(api),
                "genai.provider",
                api.provider,
                "genai.model",
                MODEL);
    }

    /** Embeds one word as another, as a multilingual model would place them. */
    public EmbeddingStandIn synonym(String word, String meaning) {
        synonyms.put(word, meaning);
        return this;
    }

    public void enforce(Limits enforced) {
        limits = enforced;
    }

    public void requireToken(@Nullable String required) {
        token = required;
    }

    /** Answers the next requests with these replies. */
    public void answerWith(Reply... replies) {
        scripted.addAll(List.of(replies));
    }

    /** The bodies of the requests so far. */
    public List<JsonNode> requests() {
        return List.copyOf(requests);
    }

    public double[] vectorOf(String text) {
        String meaning = text;
        for (Map.Entry<String, String> synonym : synonyms.entrySet()) {
            meaning = meaning.replace(synonym.getKey(), synonym.getValue());
        }
        String padded = "  " + meaning.toLowerCase(Locale.ROOT) + " ";
        double[] sum = new double[dimensions];
        for (int i = 0; i + 3 <= padded.length(); i++) {
            SplittableRandom direction =
                    new SplittableRandom(padded.substring(i, i + 3).hashCode());
            Arrays.setAll(sum, axis -> sum[axis] + direction.nextGaussian());
        }
        double length = Math.sqrt(Arrays.stream(sum).map(x -> x * x).sum());
        return Arrays.stream(sum).map(x -> x / length).toArray();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(Api api, HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = JSON.readTree(exchange.getRequestBody());
            requests.add(request);
            Reply reply = Objects.requireNonNullElseGet(scripted.poll(), () -> answer(api, exchange, request));
            Thread.sleep(reply.delay().toMillis());
            if (reply.equals(Reply.HANG_UP)) {
                return;
            }
            byte[] body = reply.body().getBytes(StandardCharsets.UTF_8);
            reply.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply answer(Api api, HttpExchange exchange, JsonNode request) {
        String given = exchange.getRequestHeaders().getFirst(api == Api.AZURE ? "api-key" : "Authorization");
        if (token != null && !((api == Api.AZURE ? "" : "Bearer ") + token).equals(given)) {
            return error(api, 401, "Incorrect API key provided: " + given);
        }
        if (api != Api.AZURE && !request.path("model").asText().equals(MODEL)) {
            return error(api, 404, "model " + request.path("model") + " not found");
        }
        JsonNode input = request.path("input");
        List<String> texts =
                input.isArray() ? input.valueStream().map(JsonNode::asText).toList() : List.of(input.asText());
        Optional<Reply> refusal = Optional.ofNullable(limits).flatMap(enforced -> enforced.refusal(texts));
        if (refusal.isPresent()) {
            return refusal.get();
        }
        ObjectNode reply = JSON.createObjectNode().put("model", MODEL);
        if (api == Api.OLLAMA) {
            reply.set(
                    "embeddings",
                    JSON.valueToTree(texts.stream().map(this::vectorOf).toList()));
            return Reply.of(200, reply.toString());
        }
        if (texts.contains("") || !request.propertyStream().allMatch(entry -> OPENAI_KEYS.contains(entry.getKey()))) {
            return error(api, 400, "An input is empty, or an argument is not recognized");
        }
        ArrayNode data = reply.put("object", "list").putArray("data");
        // Backwards, since only `index` ties a vector to its text.
        for (int i = texts.size() - 1; i >= 0; i--) {
            ObjectNode item = data.addObject().put("object", "embedding").put("index", i);
            item.set("embedding", JSON.valueToTree(vectorOf(texts.get(i))));
        }
        return Reply.of(200, reply.toString());
    }

    /** A refusal in the API's own shape. */
    public static Reply error(Api api, int status, String message) {
        ObjectNode body = JSON.createObjectNode();
        if (api == Api.OLLAMA) {
            body.put("error", message);
        } else {
            body.putObject("error").put("message", message).put("type", "invalid_request_error");
        }
        return Reply.of(status, body.toString());
    }
}
