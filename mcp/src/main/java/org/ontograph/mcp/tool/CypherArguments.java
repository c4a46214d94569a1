package org.ontograph.mcp.tool;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import org.neo4j.driver.Query;

/** The arguments that the read tool and the write tool share. */
final class CypherArguments {
    static final String SCHEMA =
            """
            {"type": "object", "required": ["query"], "properties": {
              "query": {"type": "string", "minLength": 1, "description": "One statement in Cypher 5 or 25."},
              "params": {"type": ["object", "null"], "default": {}, "description": "Values for its $parameters."}}}
            """;

    private static final ObjectMapper JSON = new ObjectMapper();

    private CypherArguments() {}

    static Query query(JsonNode arguments) {
        Map<String, Object> parameters = arguments.hasNonNull("params")
                ? JSON.convertValue(arguments.get("params"), new TypeReference<>() {})
                : Map.of();
        return new Query(arguments.path("query").asText(), parameters);
    }
}
