package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Query;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;

/** Finds nodes by plain words, in every label that has a full-text index, a vector index or both. */
record SearchTool(BoltGraph graph, ToolSettings settings) implements GraphTool {
    private static final int DEFAULT_LIMIT = 10;

    private static final String SEARCH =
            """
            UNWIND $searches AS search
            CALL ontograph.search(search {.*, text: $text, k: $limit}) YIELD node, score
            WITH node, max(score) AS score ORDER BY score DESC LIMIT $limit
            RETURN labels(node) AS labels, properties(node) AS properties, elementId(node) AS elementId, score
            """;

    /** The text as a vector, which is empty if none is to be had, and what that leaves unsearched. */
    private record Embedding(List<Double> vector, List<String> notes) {}

    @Override
    public Listing listing() {
        return new Listing(
                "search_graph",
                "Search the graph",
                "Finds nodes by plain words, best first: by meaning and by full text where the graph has the indexes."
                        + " Use it to turn a name as the user wrote it into a node, then follow relationships with Cypher.",
                """
                {"type": "object", "required": ["text"], "properties": {
                  "text": {"type": "string", "minLength": 1, "description": "Plain words, with no query syntax."},
                  "label": {"type": ["string", "null"], "description": "Search only nodes with this label."},
                  "limit": {"type": ["integer", "null"], "minimum": 1, "maximum": 1000, "default": 10}}}
                """);
    }

    @Override
    public Answer call(JsonNode arguments) {
        String text = arguments.path("text").asText();
        String label = arguments.path("label").asText("");
        List<SearchIndex> all = SearchIndex.allOf(graph);
        List<SearchIndex> indexes = all.stream()
                .filter(index -> label.isEmpty() || index.labels().contains(label))
                .toList();
        if (indexes.isEmpty()) {
            return noIndex(label, all);
        }
        Embedding embedding = embed(text, indexes);
        List<Value> searches = Search.covering(indexes, embedding.vector()).stream()
                .map(search -> search.config(embedding.vector(), label))
                .toList();
        if (searches.isEmpty()) {
            return Answer.failure("No index can be searched by text.").with(embedding.notes());
        }
        int limit = arguments.path("limit").asInt(DEFAULT_LIMIT);
        Query query = new Query(SEARCH, Map.of("searches", searches, "text", text, "limit", limit));
        return graph.read(query, result -> RowsJson.of(result, settings.tokenLimit()))
                .with(embedding.notes());
    }

    private static Answer noIndex(String label, List<SearchIndex> all) {
        List<String> indexed = all.stream()
                .flatMap(index -> index.labels().stream())
                .distinct()
                .toList();
        return Answer.failure(
                "There is no search index" + (label.isEmpty() ? "" : " on " + label) + ". Labels that have one: "
                        + indexed + ". Make one with CREATE FULLTEXT INDEX name FOR (n:Label) ON EACH [n.property].");
    }

    private Embedding embed(String text, List<SearchIndex> indexes) {
        if (indexes.stream().noneMatch(SearchIndex::isVector)) {
            return new Embedding(List.of(), List.of());
        }
        try {
            List<Double> vector = graph.read(
                    new Query("RETURN genai.vector.encode($text)", Map.of("text", text)),
                    result -> result.single().get(0).asList(Value::asDouble));
            List<String> leftOut = indexes.stream()
                    .filter(index -> index.isVector() && !index.takes(vector))
                    .map(index -> "Index " + index.name() + " was left out: it holds vectors of " + index.width()
                            + " dimensions, and the embedding model gives " + vector.size() + ".")
                    .toList();
            return new Embedding(vector, leftOut);
        } catch (Neo4jException error) {
            return new Embedding(
                    List.of(),
                    List.of("Searched by full text only, since the text could not be embedded: " + error.getMessage()));
        }
    }
}
