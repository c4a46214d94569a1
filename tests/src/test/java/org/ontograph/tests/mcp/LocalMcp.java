package org.ontograph.tests.mcp;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.ontograph.examples.AgentTools;
import org.ontograph.mcp.HttpServer;
import org.ontograph.mcp.HttpSettings;
import org.ontograph.mcp.tool.ToolSettings;
import org.ontograph.mcp.tool.Toolbox;
import org.ontograph.tests.harness.TestGraph;

/** An MCP server for one graph, in this process, with the SDK's client in front of it. */
public final class LocalMcp implements AutoCloseable {
    public static final String TOKEN = "a token for tests only";
    static final String ALLOWED_ORIGIN = "http://localhost:6274";

    private final HttpServer server;
    private final McpSyncClient client;

    public LocalMcp(TestGraph graph) throws IOException {
        this(
                graph,
                new ToolSettings(graph.name(), "", false, Duration.ofSeconds(30), Duration.ofSeconds(30), 1000, 1000));
    }

    LocalMcp(TestGraph graph, ToolSettings settings) throws IOException {
        server = new HttpServer(
                Toolbox.of(graph.driver(), settings),
                "test",
                new HttpSettings(
                        new InetSocketAddress("127.0.0.1", 0),
                        "/mcp/",
                        TOKEN,
                        List.of(ALLOWED_ORIGIN),
                        List.of("localhost", "127.0.0.1")));
        client = McpClient.sync(HttpClientStreamableHttpTransport.builder(uri().toString())
                        .endpoint(uri().getPath())
                        .requestBuilder(HttpRequest.newBuilder().header("Authorization", "Bearer " + TOKEN))
                        .build())
                .requestTimeout(Duration.ofMinutes(1))
                .build();
    }

    public URI uri() {
        return server.uri();
    }

    List<String> toolNames() {
        return client.listTools().tools().stream().map(McpSchema.Tool::name).toList();
    }

    /** The text of each block of the answer; that of a failure starts with "failed: ". */
    public List<String> call(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        return result.content().stream()
                .map(block -> (result.isError() ? "failed: " : "") + ((McpSchema.TextContent) block).text())
                .toList();
    }

    List<String> read(String query) {
        return call(AgentTools.READ, Map.of("query", query));
    }

    @Override
    public void close() {
        client.close();
        server.close();
    }
}
