package org.ontograph.mcp.tool;

import java.time.Duration;

/**
 * How the tools behave.
 *
 * @param namespace put before each tool's name, so that one agent can tell several servers apart; may be empty
 * @param tokenLimit the size at which a result is cut
 */
public record ToolSettings(
        String database,
        String namespace,
        boolean readOnly,
        Duration readTimeout,
        Duration writeTimeout,
        int schemaSampleSize,
        int tokenLimit) {
    public ToolSettings {
        if (!namespace.matches("[A-Za-z0-9_.-]{0,40}")) {
            throw new IllegalArgumentException("A namespace has at most 40 letters, digits, '_', '.' and '-'");
        }
        if (readTimeout.toMillis() < 1 || writeTimeout.toMillis() < 1) {
            throw new IllegalArgumentException("A timeout must be at least one second");
        }
        if (tokenLimit < 1) {
            throw new IllegalArgumentException("The token limit must be positive");
        }
    }

    String toolName(String name) {
        return namespace.isEmpty() || namespace.endsWith("-") ? namespace + name : namespace + "-" + name;
    }
}
