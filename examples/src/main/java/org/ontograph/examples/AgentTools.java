package org.ontograph.examples;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The tools of mcp-neo4j-cypher, which {@code ontograph mcp} has too. */
public interface AgentTools {
    String SCHEMA = "get_neo4j_schema";
    String READ = "read_neo4j_cypher";
    String WRITE = "write_neo4j_cypher";

    List<String> names();

    ToolResult call(String tool, Map<String, Object> arguments);

    default ToolResult read(String query, Map<String, ?> parameters) {
        return call(READ, Map.of("query", query, "params", parameters));
    }

    default ToolResult read(String query) {
        return read(query, Map.of());
    }

    default ToolResult write(String query, Map<String, ?> parameters) {
        return call(WRITE, Map.of("query", query, "params", parameters));
    }

    default ToolResult write(String query) {
        return write(query, Map.of());
    }

    /** Writes each statement of a script in which every one ends its last line with a semicolon. */
    default void writeAll(String script) {
        Pattern.compile(";\\s*\\R")
                .splitAsStream(script)
                .filter(text -> !text.isBlank())
                .forEach(text -> write(text).json());
    }
}
