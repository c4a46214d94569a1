package org.ontograph.tests.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Driver;
import org.neo4j.driver.EagerResult;
import org.neo4j.driver.QueryConfig;
import org.neo4j.driver.Record;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.SummaryCounters;
import org.ontograph.examples.AgentTools;
import org.ontograph.examples.ToolResult;

/**
 * Sends through the Java driver what mcp-neo4j-cypher 0.6 sends: EXPLAIN without the parameters first, explicit
 * transactions that are never in read mode, a stray parameter, and Python's None when it has no sample size.
 */
record ReplayedMcpNeo4jCypher(Driver driver, String graph) implements AgentTools {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public List<String> names() {
        return List.of(SCHEMA, READ, WRITE);
    }

    @Override
    public ToolResult call(String tool, Map<String, Object> arguments) {
        try {
            return tool.equals(SCHEMA)
                    ? schema(arguments.getOrDefault("sample_size", "None"))
                    : cypher(tool, arguments);
        } catch (Neo4jException error) {
            return new ToolResult(error.code() + ": " + error.getMessage(), true);
        }
    }

    private ToolResult schema(Object sample) {
        EagerResult result = execute(
                "CALL apoc.meta.schema({sample: " + sample + "}) YIELD value RETURN value",
                Map.of("routing_control", "r"),
                null);
        return json(result.records().get(0).get("value").asMap());
    }

    private ToolResult cypher(String tool, Map<String, Object> arguments) {
        String query = (String) arguments.get("query");
        QueryType type = execute("EXPLAIN " + query, Map.of(), null).summary().queryType();
        boolean writes = type == QueryType.WRITE_ONLY || type == QueryType.READ_WRITE;
        if (writes != tool.equals(WRITE)) {
            return new ToolResult(writes ? "Only reads are allowed" : "Only writes are allowed", true);
        }
        Map<String, Object> parameters = new HashMap<>(Map.of("routing_control", writes ? "w" : "r"));
        ((Map<?, ?>) arguments.get("params")).forEach((name, value) -> parameters.put((String) name, value));
        if (!writes) {
            return json(execute(query, parameters, Duration.ofSeconds(30)).records().stream()
                    .map(Record::asMap)
                    .toList());
        }
        SummaryCounters counters = execute(query, parameters, null).summary().counters();
        return json(Map.of(
                "nodes_created", counters.nodesCreated(),
                "nodes_deleted", counters.nodesDeleted(),
                "properties_set", counters.propertiesSet()));
    }

    private EagerResult execute(String query, Map<String, Object> parameters, @Nullable Duration timeout) {
        return driver.executableQuery(query)
                .withParameters(parameters)
                .withConfig(QueryConfig.builder()
                        .withDatabase(graph)
                        .withTimeout(timeout)
                        .build())
                .execute();
    }

    private static ToolResult json(Object value) {
        return new ToolResult(JSON.valueToTree(value).toString(), false);
    }
}
