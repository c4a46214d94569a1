package org.ontograph.examples;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

/** What a tool said: JSON, or the cause of a failure. */
public record ToolResult(String text, boolean failed) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public JsonNode json() {
        if (failed) {
            throw new IllegalStateException(text);
        }
        try {
            return JSON.readTree(text);
        } catch (JsonProcessingException failure) {
            throw new IllegalStateException("The tool did not answer in JSON: " + text, failure);
        }
    }
}
