package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;

/** Finds nodes by plain words, in every label that has a full-text index, a vector index or both. */
record SearchTool(BoltGraph graph, ToolSettings settings) implements GraphTool {
    private static final int DEFAULT_LIMIT = 10;

    private static final Query INDEXES = new Query(
            """
            SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, options
            WHERE entityType = 'NODE' AND type IN ['FULLTEXT', 'VECTOR']
            RETURN name, type, labelsOrTypes AS labels, options.indexConfig['vector.dimensions'] AS width ORDER BY name
            """);

    private static final String SEARCH =
            """
            UNWIND $searches AS search
            CALL ontograph.search(search {.*, text: $text, k: $limit}) YIELD node, score
            WITH node, max(score) AS score ORDER BY score DESC LIMIT $limit
            RETURN labels(node) AS labels, properties(node) AS properties, elementId(node) AS elementId, score
            """;

    private record Index(String name, boolean isVector, List<String> labels, int width) {
        static Index of(Record row) {
            return new Index(
                    row.get("name").asString(),
                    row.get("type").asString().equals("VECTOR"),
                    row.get("labels").asList(Value::asString),
                    row.get("width", 0));
        }

        boolean takes(List<Double> vector) {
            return isVector && !vector.isEmpty() && (width == 0 || width == vector.size());
        }
    }

    @Override
    public String name() {
        return "search_graph";
    }

    @Override
    public String title() {
        return "Search the graph";
    }

    @Override
    public String description() {
        return "Finds nodes by plain words, best first: by meaning and by full text where the graph has the indexes."
                + " Use it to turn a name as the user wrote it into a node, then follow relationships with Cypher.";
    }

    @Override
    public String inputSchema() {
        return """
                {"type": "object", "required": ["text"], "properties": {
                  "text": {"type": "string", "minLength": 1, "description": "Plain words, with no query syntax."},
                  "label": {"type": ["string", "null"], "description": "Search only nodes with this label."},
                  "limit": {"type": ["integer", "null"], "minimum": 1, "maximum": 1000, "default": 10}}}
                """;
    }

    @Override
    public Answer call(JsonNode arguments) {
        String text = arguments.path("text").asText();
        String label = arguments.path("label").asText("");
        List<Index> all = graph.read(INDEXES, result -> result.list(Index::of));
        List<Index> indexes = all.stream()
                .filter(index -> label.isEmpty() || index.labels().contains(label))
                .toList();
        if (indexes.isEmpty()) {
            return Answer.failure("There is no search index" + (label.isEmpty() ? "" : " on " + label)
                    + ". Labels that have one: "
                    + all.stream()
                            .flatMap(index -> index.labels().stream())
                            .distinct()
                            .toList()
                    + ". Make one with CREATE FULLTEXT INDEX name FOR (n:Label) ON EACH [n.property].");
        }
        List<String> notes = new ArrayList<>();
        List<Double> vector = indexes.stream().anyMatch(Index::isVector) ? embed(text, notes) : List.of();
        indexes.stream()
                .filter(index -> index.isVector() && !vector.isEmpty() && !index.takes(vector))
                .forEach(index -> notes.add("Index " + index.name() + " was left out: it holds vectors of "
                        + index.width() + " dimensions, and the embedding model gives " + vector.size() + "."));
        List<Map<String, Object>> searches = searches(indexes, vector, label);
        if (searches.isEmpty()) {
            return Answer.failure("No index can be searched by text.").with(notes);
        }
        Query search = new Query(
                SEARCH,
                Map.of(
                        "searches",
                        searches,
                        "text",
                        text,
                        "limit",
                        arguments.path("limit").asInt(DEFAULT_LIMIT)));
        return graph.read(search, result -> RowsJson.of(result, settings.tokenLimit()))
                .with(notes);
    }

    /** Empty if there is no embedding to be had; a note then says why. */
    private List<Double> embed(String text, List<String> notes) {
        try {
            return graph.read(
                    new Query("RETURN genai.vector.encode($text)", Map.of("text", text)),
                    result -> result.single().get(0).asList(Value::asDouble));
        } catch (Neo4jException error) {
            notes.add("Searched by full text only, since the text could not be embedded: " + error.getMessage());
            return List.of();
        }
    }

    /** One search for each pair of a vector index and a full-text index on a label, and one for each that is left. */
    private static List<Map<String, Object>> searches(List<Index> indexes, List<Double> vector, String label) {
        List<Index> fullText =
                indexes.stream().filter(index -> !index.isVector()).toList();
        Set<Index> unpaired = new LinkedHashSet<>(fullText);
        List<Map<String, Object>> searches = new ArrayList<>();
        for (Index index : indexes.stream().filter(each -> each.takes(vector)).toList()) {
            Map<String, Object> search = new HashMap<>(Map.of("vectorIndex", index.name(), "vector", vector));
            fullText.stream()
                    .filter(words -> words.labels().containsAll(index.labels()))
                    .findFirst()
                    .ifPresent(words -> {
                        search.put("fulltextIndex", words.name());
                        unpaired.remove(words);
                    });
            searches.add(search);
        }
        unpaired.forEach(words -> searches.add(new HashMap<>(Map.of("fulltextIndex", words.name()))));
        if (!label.isEmpty()
                && fullText.stream().anyMatch(words -> words.labels().size() > 1)) {
            searches.forEach(search ->
                    search.putAll(Map.of("filter", "$label IN labels(node)", "parameters", Map.of("label", label))));
        }
        return searches;
    }
}
