package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.langchain4j.community.store.embedding.neo4j.Neo4jEmbeddingStore;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.store.embedding.EmbeddingSearchRequest;
import dev.langchain4j.store.embedding.filter.MetadataFilterBuilder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.SessionConfig;
import org.ontograph.bolt.BoltListener;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.springframework.ai.document.Document;
import org.springframework.ai.embedding.EmbeddingModel;
import org.springframework.ai.embedding.EmbeddingRequest;
import org.springframework.ai.embedding.EmbeddingResponse;
import org.springframework.ai.vectorstore.SearchRequest;
import org.springframework.ai.vectorstore.neo4j.Neo4jVectorStore;

/** The Neo4j stores of Spring AI and LangChain4j, with fixed vectors in place of a model. */
class VectorStoresTest {
    private static final Map<String, float[]> VECTORS = Map.of(
            "cats", new float[] {1, 0, 0}, "kittens", new float[] {0.9f, 0.1f, 0}, "ships", new float[] {0, 0, 1});

    @OnBothHosts
    void springAiAddsSearchesFiltersAndDeletes(TestGraph graph) {
        // Some of its calls go to the default database, whichever one it was given.
        TestRole owner = graph.server().owner();
        try (BoltListener listener = BoltListener.start(
                        graph.server().listenerConfig().graph(graph.name()).build());
                Driver driver = Drivers.open(listener.uri(), owner)) {
            useSpringAi(driver);
        }
    }

    private static void useSpringAi(Driver driver) {
        Neo4jVectorStore store = Neo4jVectorStore.builder(driver, new FixedModel())
                .embeddingDimension(3)
                .initializeSchema(true)
                .build();
        store.afterPropertiesSet();
        store.add(VECTORS.keySet().stream()
                .map(text -> new Document(text, text, Map.of("length", text.length())))
                .toList());

        List<Document> nearest = store.similaritySearch(
                SearchRequest.builder().query("cats").topK(3).build());
        assertThat(nearest).extracting(Document::getText).containsExactly("cats", "kittens", "ships");
        assertThat(nearest.get(2).getScore()).isCloseTo(0.5, within(0.01));
        assertThat(store.similaritySearch(SearchRequest.builder()
                        .query("cats")
                        .filterExpression("length > 5")
                        .build()))
                .extracting(Document::getText)
                .containsExactly("kittens");

        store.delete(List.of("cats"));
        store.delete("length == 5");
        assertThat(store.similaritySearch("cats")).extracting(Document::getText).containsExactly("kittens");
    }

    @OnBothHosts
    void langChain4jAddsSearchesFiltersAndDeletes(TestGraph graph) {
        Neo4jEmbeddingStore.Builder builder = Neo4jEmbeddingStore.builder()
                .driver(graph.driver())
                .config(SessionConfig.forDatabase(graph.name()))
                .dimension(3);
        Neo4jEmbeddingStore store = builder.build();
        List<String> texts = List.copyOf(VECTORS.keySet());
        store.addAll(
                texts,
                texts.stream().map(text -> Embedding.from(VECTORS.get(text))).toList(),
                texts.stream()
                        .map(text -> TextSegment.from(text, new Metadata().put("word", text)))
                        .toList());

        var nearCats = EmbeddingSearchRequest.builder()
                .queryEmbedding(Embedding.from(VECTORS.get("cats")))
                .maxResults(2);
        assertThat(found(store, nearCats.build())).containsExactly("cats", "kittens");
        assertThat(found(
                        builder.fullTextIndexName("words")
                                .fullTextQuery("ships")
                                .autoCreateFullText(true)
                                .build(),
                        nearCats.build()))
                .contains("ships");
        assertThat(found(
                        store,
                        nearCats.filter(MetadataFilterBuilder.metadataKey("word")
                                        .isNotEqualTo("cats"))
                                .build()))
                .containsExactly("kittens", "ships");

        store.removeAll(List.of("kittens"));
        assertThat(found(store, nearCats.build())).containsExactly("ships");
        store.removeAll();
        assertThat(graph.run("MATCH (n) RETURN n")).isEmpty();
    }

    private static List<String> found(Neo4jEmbeddingStore store, EmbeddingSearchRequest request) {
        return store.search(request).matches().stream()
                .map(match -> match.embedded().text())
                .toList();
    }

    private static final class FixedModel implements EmbeddingModel {
        @Override
        public EmbeddingResponse call(EmbeddingRequest request) {
            List<String> texts = request.getInstructions();
            return new EmbeddingResponse(IntStream.range(0, texts.size())
                    .mapToObj(i -> new org.springframework.ai.embedding.Embedding(VECTORS.get(texts.get(i)), i))
                    .toList());
        }

        @Override
        public int dimensions() {
            return 3;
        }

        @Override
        public float[] embed(Document document) {
            return VECTORS.get(document.getText());
        }
    }
}
