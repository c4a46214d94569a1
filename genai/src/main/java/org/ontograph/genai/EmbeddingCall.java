package org.ontograph.genai;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/**
 * Both ends of the call to the SQL function that alone may read the token and open a socket. The request is JSON; the
 * reply is vectors in binary, or a failure as data, which keeps its status on the way.
 */
public final class EmbeddingCall {
    private static final int FAILED = -1;
    private static final int REFUSED = -2;

    private EmbeddingCall() {}

    /** @param function calls the SQL function, whose body is {@link #serve} */
    public static Embedder client(Function<String, byte[]> function) {
        return (texts, options, checkCancelled) -> readReply(function.apply(writeRequest(texts, options)));
    }

    public static byte[] serve(String request, Map<String, String> settings, Runnable checkCancelled) {
        try {
            JsonNode call = WireFormat.JSON.readTree(request);
            List<String> texts =
                    call.path("texts").valueStream().map(JsonNode::asText).toList();
            EmbeddingOptions options = new EmbeddingOptions(
                    call.hasNonNull("provider")
                            ? Provider.named(call.get("provider").asText())
                            : null,
                    call.path("model").textValue(),
                    call.path("dimensions").asInt() > 0 ? call.get("dimensions").asInt() : null,
                    call.path("token").textValue(),
                    call.path("deployment").textValue());
            Embedder.Reply reply = new HttpEmbedder(() -> settings).embed(texts, options, checkCancelled);
            return reply instanceof Embedder.Refused refused
                    ? writeRefusal(refused.reason())
                    : writeVectors(((Embedder.Vectors) reply).vectors());
        } catch (IOException e) {
            return writeFailure(Status.ARGUMENT_ERROR.exception("The embedding request is not JSON"));
        } catch (CypherException e) {
            if (e.status().sqlState().equals(Status.TERMINATED.sqlState())) {
                throw e;
            }
            return writeFailure(e);
        }
    }

    private static String writeRequest(List<String> texts, EmbeddingOptions options) {
        Provider provider = options.provider();
        ObjectNode request = WireFormat.JSON
                .createObjectNode()
                .put("provider", provider == null ? null : provider.title())
                .put("model", options.model())
                .put("dimensions", options.dimensions())
                .put("token", options.token())
                .put("deployment", options.deployment());
        texts.forEach(request.putArray("texts")::add);
        return request.toString();
    }

    private static byte[] writeVectors(List<double[]> vectors) {
        int width = vectors.isEmpty() ? 0 : vectors.get(0).length;
        ByteBuffer reply = ByteBuffer.allocate(Integer.BYTES + vectors.size() * width * Double.BYTES);
        vectors.forEach(reply.putInt(width).asDoubleBuffer()::put);
        return reply.array();
    }

    private static byte[] writeRefusal(String reason) {
        byte[] text = reason.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Integer.BYTES + text.length)
                .putInt(REFUSED)
                .put(text)
                .array();
    }

    private static byte[] writeFailure(CypherException failure) {
        byte[] message = failure.getMessage().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(2 * Integer.BYTES + message.length)
                .putInt(FAILED)
                .putInt(failure.status().ordinal())
                .put(message)
                .array();
    }

    private static Embedder.Reply readReply(byte[] bytes) {
        ByteBuffer reply = ByteBuffer.wrap(bytes);
        int width = reply.getInt();
        if (width == REFUSED) {
            return new Embedder.Refused(StandardCharsets.UTF_8.decode(reply).toString());
        }
        if (width == FAILED) {
            Status status = Status.values()[reply.getInt()];
            throw status.exception(StandardCharsets.UTF_8.decode(reply).toString());
        }
        List<double[]> vectors = new ArrayList<>();
        for (DoubleBuffer numbers = reply.asDoubleBuffer(); numbers.hasRemaining(); ) {
            double[] vector = new double[width];
            numbers.get(vector);
            vectors.add(vector);
        }
        return new Embedder.Vectors(vectors);
    }
}
