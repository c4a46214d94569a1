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
record Answer(String text, List<String> notes, boolean failed) {
    static Answer of(JsonNode json) {
        return new Answer(json.toString(), List.of(), false);
    }

    static Answer failure(String cause) {
        return new Answer(cause, List.of(), true);
    }

    Answer with(List<String> more) {
        return new Answer(
                text, Stream.concat(notes.stream(), more.stream()).distinct().toList(), failed);
    }
}
