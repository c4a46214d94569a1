package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;

/** Finds nodes by plain words, through the indexes, and by reading the labels that have none. */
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
                "Finds nodes by plain words, best first: by meaning and by full text where the graph has the indexes,"
                        + " by reading the other labels, and at last by near spelling."
                        + " Use it to turn a name as the user wrote it into a node, then follow relationships with Cypher.",
                """
                {"type": "object", "required": ["text"], "properties": {
                  "text": {"type": "string", "minLength": 1, "description": "Plain words, with no query syntax."},
                  "label": {"type": ["string", "null"], "description": "Search only nodes with this label."},
                  "limit": {"type": ["integer", "null"], "minimum": 1, "maximum": 1000, "default": 10}}}
                """);
    }

    @Override
    public ToolResult call(JsonNode arguments) {
        String text = arguments.path("text").asText();
        String label = arguments.path("label").asText("");
        int limit = arguments.path("limit").asInt(DEFAULT_LIMIT);
        List<String> known = graph.read(
                new Query("CALL db.labels()"),
                result -> result.list(row -> row.get(0).asString()));
        if (text.isBlank() || !(label.isEmpty() || known.contains(label))) {
            return ToolResult.failure(
                    text.isBlank()
                            ? "The text has no words."
                            : "No node has the label " + label + ". The labels are " + known + ".");
        }
        List<String> labels = label.isEmpty() ? known : List.of(label);
        List<SearchIndex> indexes = SearchIndex.allOf(graph).stream()
                .filter(index -> !Collections.disjoint(index.labels(), labels))
                .toList();
        Embedding embedding = embed(text, indexes);
        List<Record> indexed = searchIndexes(indexes, embedding.vector(), text, label, limit);

        // Where the indexes found nothing, the text may be in a property that they leave out.
        List<String> unindexed = labels.stream()
                .filter(each -> indexed.isEmpty()
                        || indexes.stream()
                                .noneMatch(index ->
                                        !index.isVector() && index.labels().contains(each)))
                .toList();
        TextScan scan = new TextScan(graph, text, limit);
        List<Record> hits = merged(indexed, scan.find(unindexed, TextScan.Match.WORDS), limit);
        String searched = searched(indexes, embedding.vector(), unindexed);
        if (hits.isEmpty()) {
            hits = merged(List.of(), scan.find(labels, TextScan.Match.SPELLING), limit);
            searched += hits.isEmpty()
                    ? " Nothing has these words, or ones spelt like them."
                    : " Nothing has these words; these are spelt like them.";
        }
        return RowsJson.of(hits.iterator(), graph, settings.tokenLimit())
                .get()
                .with(embedding.notes())
                .with(List.of(searched))
                .with(scan.notes());
    }

    private List<Record> searchIndexes(
            List<SearchIndex> indexes, List<Double> vector, String text, String label, int limit) {
        List<Value> searches = IndexSearch.covering(indexes, vector).stream()
                .map(search -> search.config(vector, label))
                .toList();
        return searches.isEmpty()
                ? List.of()
                : graph.read(
                        new Query(SEARCH, Map.of("searches", searches, "text", text, "limit", limit)), Result::list);
    }

    /** The scores of an index and of a scan do not compare, so only a node with the very text goes before the index's. */
    private static List<Record> merged(List<Record> indexed, List<Record> scanned, int limit) {
        Map<Value, Record> byId = new LinkedHashMap<>();
        Stream.of(
                        scanned.stream().filter(hit -> hit.get("score").asDouble() == TextScan.EXACT),
                        indexed.stream(),
                        scanned.stream())
                .flatMap(hits -> hits)
                .forEach(hit -> byId.putIfAbsent(hit.get("elementId"), hit));
        return byId.values().stream().limit(limit).toList();
    }

    private static String searched(List<SearchIndex> indexes, List<Double> vector, List<String> scanned) {
        List<String> places = Stream.concat(
                        indexes.stream()
                                .filter(index -> !index.isVector() || index.takes(vector))
                                .map(index -> "the index " + index.name() + " on " + String.join("|", index.labels())),
                        scanned.stream().map(label -> "the texts of " + label))
                .toList();
        return places.isEmpty() ? "The graph has no labels to search." : "Searched " + String.join(", ", places) + ".";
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
