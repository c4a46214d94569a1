package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.exceptions.Neo4jException;

/** The tools of one server, in the protocol's terms. */
public final class Toolbox {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Toolbox() {}

    /** A tool as it is listed, and the way to call it. */
    public record Entry(
            McpSchema.Tool definition, Function<McpSchema.CallToolRequest, McpSchema.CallToolResult> handler) {}

    public static List<Entry> of(Driver driver, ToolSettings settings) {
        BoltGraph graph = new BoltGraph(driver, settings);
        RepairHints hints = new RepairHints(graph);
        return Stream.<GraphTool>of(
                        new SchemaTool(graph, settings),
                        new ReadTool(graph, hints, settings),
                        new WriteTool(graph, hints, settings),
                        new SearchTool(graph, settings),
                        new ClusterTool(graph, settings))
                .filter(tool -> !(tool.writes() && settings.readOnly()))
                .map(tool -> new Entry(define(tool, settings), request -> result(call(tool, request))))
                .toList();
    }

    private static McpSchema.Tool define(GraphTool tool, ToolSettings settings) {
        GraphTool.Listing listing = tool.listing();
        return McpSchema.Tool.builder(
                        settings.toolName(listing.name()), McpJsonDefaults.getMapper(), listing.inputSchema())
                .description(listing.description())
                .annotations(McpSchema.ToolAnnotations.builder()
                        .title(listing.title())
                        .readOnlyHint(!tool.writes())
                        .idempotentHint(!tool.writes())
                        .destructiveHint(tool.writes())
                        .build())
                .build();
    }

    private static ToolResult call(GraphTool tool, McpSchema.CallToolRequest request) {
        try {
            return tool.call(JSON.valueToTree(Objects.requireNonNullElse(request.arguments(), Map.of())));
        } catch (CancellationException cancelled) {
            return ToolResult.failure("The call was cancelled.");
        } catch (Neo4jException error) {
            return ToolResult.failure(Failures.describe(error));
        }
    }

    private static McpSchema.CallToolResult result(ToolResult answer) {
        McpSchema.CallToolResult.Builder result =
                McpSchema.CallToolResult.builder().isError(answer.failed());
        if (answer.failed()) {
            // Clients show only the first block of a failure.
            return result.addTextContent(String.join("\n", answer.text(), String.join("\n", answer.notes()))
                            .strip())
                    .build();
        }
        result.addTextContent(answer.text());
        answer.notes().forEach(result::addTextContent);
        return result.build();
    }
}
