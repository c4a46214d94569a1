package org.ontograph.examples;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** An MCP server that runs as a child process, spoken to over its standard streams. */
public final class McpProcess implements AgentTools, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final McpSyncClient client;

    /** @param log takes what the server prints for its operator */
    public McpProcess(List<String> command, Map<String, String> variables, Consumer<String> log) {
        StdioClientTransport transport = new StdioClientTransport(
                ServerParameters.builder(command.get(0))
                        .args(command.subList(1, command.size()))
                        .env(variables)
                        .build(),
                McpJsonDefaults.getMapper());
        transport.setStdErrorHandler(log);
        client = McpClient.sync(transport)
                .initializationTimeout(PATIENCE)
                .requestTimeout(PATIENCE)
                .build();
        try {
            client.initialize();
        } catch (RuntimeException failure) {
            client.close();
            throw new IllegalStateException(command.get(0) + " did not start as an MCP server", failure);
        }
    }

    @Override
    public List<String> names() {
        return client.listTools().tools().stream().map(McpSchema.Tool::name).toList();
    }

    @Override
    public ToolResult call(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        return new ToolResult(
                ((McpSchema.TextContent) result.content().get(0)).text(), Objects.equals(result.isError(), true));
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
