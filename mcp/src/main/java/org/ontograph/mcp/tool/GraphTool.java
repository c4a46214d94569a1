package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;

/** One tool. */
interface GraphTool {
    /**
     * What an agent is told of a tool.
     *
     * @param inputSchema a JSON Schema, against which the SDK checks a call's arguments before the tool sees them
     */
    record Listing(String name, String title, String description, String inputSchema) {}

    Listing listing();

    default boolean writes() {
        return false;
    }

    ToolResult call(JsonNode arguments);
}
