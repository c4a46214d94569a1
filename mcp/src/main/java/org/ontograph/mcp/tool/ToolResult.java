package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a tool says.
 *
 * @param text JSON, or the cause of a failure
 * @param notes sentences for the agent, kept apart so that the text stays valid JSON
 */
record ToolResult(String text, List<String> notes, boolean failed) {
    static ToolResult of(JsonNode json) {
        return new ToolResult(json.toString(), List.of(), false);
    }

    static ToolResult failure(String cause) {
        return new ToolResult(cause, List.of(), true);
    }

    ToolResult with(List<String> more) {
        return new ToolResult(
                text, Stream.concat(notes.stream(), more.stream()).distinct().toList(), failed);
    }
}
