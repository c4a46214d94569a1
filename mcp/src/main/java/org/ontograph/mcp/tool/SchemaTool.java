package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Query;

/** Describes the graph: {@code apoc.meta.schema}, less the parts that cost tokens and tell an agent nothing. */
record SchemaTool(BoltGraph graph, ToolSettings settings) implements GraphTool {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public Listing listing() {
        return new Listing(
                "get_neo4j_schema",
                "Describe the graph",
                "Gives each label and relationship type with its count, its properties with their types and their"
                        + " `examples` or all their `values`, and the"
                        + " relationships that leave (out) or reach (in) each label. Call it before writing Cypher.",
                """
                {"type": "object", "properties": {"sample_size": {"type": ["integer", "null"],
                  "description": "How many nodes of each label to look at; -1 for all. Rarely needed."}}}
                """);
    }

    @Override
    public ToolResult call(JsonNode arguments) {
        int asked = arguments.path("sample_size").asInt();
        int sample = asked == 0 ? settings.schemaSampleSize() : asked;
        Query query = new Query(
                "CALL apoc.meta.schema({sample: $sample}) YIELD value RETURN value", Map.of("sample", sample));
        JsonNode schema = graph.read(
                query, result -> JSON.valueToTree(result.single().get("value").asMap()));
        for (JsonNode type : schema) {
            for (JsonNode relationship : type.path("relationships")) {
                keep(relationship, "direction", "labels", "properties");
            }
            keep(type, "type", "description", "count", "labels", "properties", "relationships");
        }
        List<String> notes = new ExampleValues(graph, sample).addTo(schema);
        return ToolResult.of(schema).with(notes);
    }

    private static void keep(JsonNode entry, String... keys) {
        for (JsonNode property : entry.path("properties")) {
            ((ObjectNode) property).retain("indexed", "type", "description");
        }
        ((ObjectNode) entry).retain(keys).removeIf(part -> part.isContainerNode() && part.isEmpty());
    }
}
