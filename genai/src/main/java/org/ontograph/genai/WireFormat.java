package org.ontograph.genai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an endpoint's requests and reads its replies. */
final class WireFormat {
    static final ObjectMapper JSON = new ObjectMapper();

    private final Endpoint endpoint;

    WireFormat(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    /** @param dimensions asked of the provider only when the call chose them, since older models refuse the key */
    HttpRequest request(List<String> texts, @Nullable Integer dimensions) {
        ObjectNode body = JSON.createObjectNode();
        texts.forEach(body.putArray("input")::add);
        if (endpoint.model() != null) {
            body.put("model", endpoint.model());
        }
        if (dimensions != null) {
            body.put("dimensions", dimensions);
        }
        if (endpoint.provider() == Provider.OLLAMA) {
            body.put("truncate", false);
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoint.uri())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        String token = endpoint.token();
        if (token != null && endpoint.provider() == Provider.AZURE_OPENAI) {
            request.header("api-key", token);
        } else if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return request.build();
    }

    /** The vectors of a successful reply, in the order of the texts and of one width. */
    List<double[]> vectors(byte[] reply, int expected) {
        boolean ollama = endpoint.provider() == Provider.OLLAMA;
        String key = ollama ? "embeddings" : "data";
        JsonNode items = parse(reply).path(key);
        if (!items.isArray()) {
            throw endpoint.failure("gave a reply that is not JSON with a list `" + key
                    + "`; check that genai.provider and genai.endpoint belong together");
        }
        if (items.size() != expected) {
            throw endpoint.failure("gave " + items.size() + " vectors for " + expected + " texts");
        }
        double[][] vectors = new double[expected][];
        for (int i = 0; i < expected; i++) {
            JsonNode item = items.get(i);
            int index = ollama ? i : item.path("index").asInt(i);
            if (index < 0 || index >= expected || vectors[index] != null) {
                throw endpoint.failure("gave a vector with the repeated or unknown index " + index);
            }
            vectors[index] = numbers(ollama ? item : item.path("embedding"));
        }
        for (double[] vector : vectors) {
            if (vector.length != vectors[0].length) {
                throw endpoint.failure(
                        "gave vectors of " + vectors[0].length + " and of " + vector.length + " dimensions");
            }
        }
        return Arrays.stream(vectors).map(this::fitted).toList();
    }

    /** What a refusal says of itself. */
    record Refusal(String message, boolean outOfQuota) {}

    /** Gemini wraps its error in a list, and Text Embeddings Inference and vLLM give the message at the top. */
    Refusal refusal(byte[] reply) {
        JsonNode parsed = parse(reply);
        JsonNode body = parsed.isArray() ? parsed.path(0) : parsed;
        JsonNode error = body.path("error");
        String message = Stream.of(error, error.path("message"), body.path("message"), body.path("detail"))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElseGet(() -> new String(reply, StandardCharsets.UTF_8).strip());
        return new Refusal(
                endpoint.withoutToken(message),
                List.of(error.path("code").asText(), error.path("type").asText())
                        .contains("insufficient_quota"));
    }

    private static JsonNode parse(byte[] reply) {
        try {
            return JSON.readTree(reply);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    private double[] numbers(JsonNode list) {
        if (!list.isArray() || list.isEmpty()) {
            throw endpoint.failure("gave an embedding that is not a list of numbers");
        }
        double[] vector = new double[list.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = list.get(i).doubleValue();
            if (!list.get(i).isNumber() || !Double.isFinite(vector[i])) {
                throw endpoint.failure("gave an embedding with an element that is not a finite number");
            }
        }
        return vector;
    }

    /** Cuts a vector to the wanted width and scales it back to unit length. */
    private double[] fitted(double[] vector) {
        Integer width = endpoint.dimensions();
        if (width == null) {
            return vector;
        }
        if (vector.length < width) {
            throw endpoint.failure("gave " + vector.length + " dimensions where " + width + " are wanted");
        }
        double length =
                Math.sqrt(Arrays.stream(vector, 0, width).map(x -> x * x).sum());
        return Arrays.stream(vector, 0, width)
                .map(x -> length == 0 ? x : x / length)
                .toArray();
    }
}
