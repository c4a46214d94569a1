package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;

/** One tool. The SDK checks a call's arguments against {@link #inputSchema} before the tool sees them. */
interface GraphTool {
    String name();

    String title();

    String description();

    /** A JSON Schema. */
    String inputSchema();

    default boolean writes() {
        return false;
    }

    Answer call(JsonNode arguments);
}
