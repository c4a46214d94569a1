package org.ontograph.genai;

import java.util.List;

/** The way to the embedding endpoint. The host gives it, since only the host can reach the token. */
@FunctionalInterface
public interface Embedder {
    /**
     * One vector for each text, in one request.
     *
     * @param checkCancelled called while waiting; it throws to end the wait
     */
    List<double[]> embed(List<String> texts, EmbeddingOptions options, Runnable checkCancelled);
}
