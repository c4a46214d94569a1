package org.ontograph.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.ontograph.mcp.tool.Toolbox;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/**
 * The SDK's dispatch of requests to tools, with the cancellation that it lacks. Cancelling interrupts the tool's thread, at
 * which the driver hangs up and the listener rolls back.
 */
final class Dispatcher implements McpStatelessServerTransport {
    /** The key under which a transport's context tells its clients apart, since each numbers its own requests. */
    static final String CLIENT = "client";

    private record Call(@Nullable Object client, @Nullable Object id) {}

    private final Map<Call, Sinks.One<Boolean>> running = new ConcurrentHashMap<>();
    private @Nullable McpStatelessServerHandler tools;

    private Dispatcher() {}

    static Dispatcher to(List<Toolbox.Entry> tools, String version) {
        Dispatcher dispatcher = new Dispatcher();
        var specification = McpServer.sync(dispatcher).serverInfo("ontograph", version);
        for (Toolbox.Entry tool : tools) {
            specification.toolCall(
                    tool.definition(), (context, request) -> tool.handler().apply(request));
        }
        specification.build();
        return dispatcher;
    }

    /** Empty if the request is cancelled. */
    Mono<JSONRPCResponse> answer(McpTransportContext context, JSONRPCRequest request) {
        Call call = new Call(context.get(CLIENT), request.id());
        Sinks.One<Boolean> cancelled = Sinks.one();
        running.put(call, cancelled);
        return Mono.defer(() -> Objects.requireNonNull(tools).handleRequest(context, request))
                .onErrorResume(failure -> Mono.just(JSONRPCResponse.error(
                        request.id(),
                        failure instanceof McpError known
                                ? known.getJsonRpcError()
                                : new JSONRPCError(ErrorCodes.INTERNAL_ERROR, String.valueOf(failure.getMessage())))))
                .takeUntilOther(cancelled.asMono())
                .doFinally(signal -> running.remove(call, cancelled));
    }

    void take(McpTransportContext context, JSONRPCNotification notification) {
        if (notification.method().equals("notifications/cancelled")
                && notification.params() instanceof Map<?, ?> about) {
            Sinks.One<Boolean> cancelled = running.get(new Call(context.get(CLIENT), about.get("requestId")));
            if (cancelled != null) {
                cancelled.tryEmitValue(true);
            }
        }
    }

    /** A refusal of a message whose id is not known. */
    static JsonNode refusal(int code, String message) {
        ObjectNode response =
                JsonNodeFactory.instance.objectNode().put("jsonrpc", "2.0").putNull("id");
        response.putObject("error").put("code", code).put("message", message);
        return response;
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        tools = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.fromRunnable(() -> running.values().forEach(call -> call.tryEmitValue(true)));
    }
}
