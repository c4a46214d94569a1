package org.ontograph.genai;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;

/** Embeds any number of texts in few requests, each within the providers' limits. */
public final class Embeddings {
    private static final int MAX_TEXTS = 128;

    /** A character is at most three bytes and so at most three tokens, of which OpenAI takes 300,000 a request. */
    private static final int MAX_CHARS = 100_000;

    private Embeddings() {}

    /** A vector for each distinct text. */
    public static Map<String, ListValue> of(Collection<String> texts, EmbeddingOptions options, QueryContext context) {
        Map<String, ListValue> vectors = new HashMap<>();
        for (List<String> request : requests(new LinkedHashSet<>(texts))) {
            List<double[]> reply = context.service(Embedder.class).embed(request, options, context.guard()::pollNow);
            context.guard().require((long) (vectors.size() + reply.size()) * reply.get(0).length * Double.BYTES);
            for (int i = 0; i < request.size(); i++) {
                vectors.put(request.get(i), ListValue.ofFloats(reply.get(i)));
            }
        }
        return vectors;
    }

    private static List<List<String>> requests(Set<String> texts) {
        List<List<String>> requests = new ArrayList<>();
        List<String> request = new ArrayList<>();
        long chars = 0;
        for (String text : texts) {
            if (requests.isEmpty() || request.size() == MAX_TEXTS || chars + text.length() > MAX_CHARS) {
                request = new ArrayList<>();
                requests.add(request);
                chars = 0;
            }
            request.add(text);
            chars += text.length();
        }
        return requests;
    }
}
