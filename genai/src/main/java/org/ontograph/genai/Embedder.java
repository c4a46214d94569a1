package org.ontograph.genai;

import java.util.List;

/** The way to the embedding endpoint. The host gives it, since only the host can reach the token. */
@FunctionalInterface
public interface Embedder {
    sealed interface Reply {}

    /** One for each text. */
    record Vectors(List<double[]> vectors) implements Reply {}

    /** The endpoint objects to the request, and may take fewer texts or other ones. */
    record Refused(String reason) implements Reply {}

    /**
     * Embeds the texts in one request. A fault that other texts would meet as well is thrown.
     *
     * @param checkCancelled called while waiting; it throws to end the wait
     */
    Reply embed(List<String> texts, EmbeddingOptions options, Runnable checkCancelled);
}
