package org.ontograph.genai;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;

/**
 * Embeds any number of texts in few requests. Providers' limits differ and are not announced, so a request that is refused
 * is halved until it passes or the text at fault stands alone.
 */
public final class Embeddings {
    private static final int MAX_TEXTS = 128;

    /** A character is at most three bytes and so at most three tokens, of which OpenAI takes 300,000 a request. */
    private static final int MAX_CHARS = 100_000;

    private static final String HARMLESS_TEXT = "text";

    private final EmbeddingOptions options;
    private final QueryContext context;
    private int mostTexts = MAX_TEXTS;
    private boolean endpointWorks;

    public Embeddings(EmbeddingOptions options, QueryContext context) {
        this.options = options;
        this.context = context;
    }

    /** A vector for each distinct text but the empty one. A text that is refused fails the statement. */
    public static Map<String, ListValue> of(Collection<String> texts, EmbeddingOptions options, QueryContext context) {
        return new Embeddings(options, context).embed(texts, (text, reason) -> {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception(reason + " (for the text "
                    + ValueText.brief(new StringValue(text)) + ", of " + text.length() + " characters)");
        });
    }

    /** As {@link #of}, but passes each refused text on with the reason, unless the endpoint refuses any text at all. */
    public Map<String, ListValue> skippingRefused(Collection<String> texts, BiConsumer<String, String> onRefusal) {
        return embed(texts, (text, reason) -> {
            if (!endpointWorks && request(List.of(HARMLESS_TEXT)) instanceof Embedder.Refused refused) {
                throw Status.EXTERNAL_RESOURCE_FAILED.exception(refused.reason());
            }
            onRefusal.accept(text, reason);
        });
    }

    private Map<String, ListValue> embed(Collection<String> texts, BiConsumer<String, String> onRefusal) {
        List<String> distinct =
                texts.stream().filter(text -> !text.isEmpty()).distinct().toList();
        Map<String, ListValue> vectors = new HashMap<>();
        for (int start = 0; start < distinct.size(); ) {
            int end = endOfRequest(distinct, start);
            embedOrHalve(distinct.subList(start, end), vectors, onRefusal);
            start = end;
        }
        return vectors;
    }

    private int endOfRequest(List<String> texts, int start) {
        int end = start + 1;
        long chars = texts.get(start).length();
        while (end < texts.size()
                && end - start < mostTexts
                && chars + texts.get(end).length() <= MAX_CHARS) {
            chars += texts.get(end++).length();
        }
        return end;
    }

    private void embedOrHalve(
            List<String> texts, Map<String, ListValue> vectors, BiConsumer<String, String> onRefusal) {
        if (texts.size() <= mostTexts) {
            Embedder.Reply reply = request(texts);
            if (reply instanceof Embedder.Vectors given) {
                keep(texts, given.vectors(), vectors);
                return;
            }
            if (reply instanceof Embedder.Refused refused && texts.size() == 1) {
                onRefusal.accept(texts.get(0), refused.reason());
                return;
            }
        }
        int half = (texts.size() + 1) / 2;
        embedOrHalve(texts.subList(0, half), vectors, onRefusal);
        embedOrHalve(texts.subList(half, texts.size()), vectors, onRefusal);
        if (texts.size() <= mostTexts && vectors.keySet().containsAll(texts)) {
            // No text was at fault, so their number was.
            mostTexts = half;
        }
    }

    private Embedder.Reply request(List<String> texts) {
        Embedder.Reply reply = context.service(Embedder.class).embed(texts, options, context.guard()::pollNow);
        endpointWorks |= reply instanceof Embedder.Vectors;
        return reply;
    }

    private void keep(List<String> texts, List<double[]> given, Map<String, ListValue> vectors) {
        context.guard().require((long) (vectors.size() + given.size()) * given.get(0).length * Double.BYTES);
        for (int i = 0; i < texts.size(); i++) {
            vectors.put(texts.get(i), ListValue.ofFloats(given.get(i)));
        }
    }
}
