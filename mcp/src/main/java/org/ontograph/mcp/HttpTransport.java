package org.ontograph.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.EnumSet;
import java.util.Map;
import java.util.UUID;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import reactor.core.publisher.Mono;

/** Puts the SDK's servlet before a dispatcher. */
record HttpTransport(Dispatcher dispatcher) implements McpStatelessServerHandler {
    /** Nothing is kept under a session's id. It only tells whose request a cancellation means. */
    static final String SESSION_HEADER = "Mcp-Session-Id";

    private static final int LARGEST_REQUEST = 16 << 20;
    private static final int REQUEST_CANCELLED = -32800;

    ServletContextHandler servlets(HttpSettings settings) {
        HttpServletStatelessServerTransport servlet = HttpServletStatelessServerTransport.builder()
                .messageEndpoint("")
                .jsonMapper(withoutStackTraces())
                .contextExtractor(request -> McpTransportContext.create(
                        Map.of(Dispatcher.CLIENT, String.valueOf(request.getHeader(SESSION_HEADER)))))
                .securityValidator(new RequestCheck(settings))
                .maxRequestSize(LARGEST_REQUEST)
                .build();
        servlet.setMcpHandler(this);
        Filter naming = (request, response, chain) -> {
            if (((HttpServletRequest) request).getHeader(SESSION_HEADER) == null) {
                ((HttpServletResponse) response)
                        .setHeader(SESSION_HEADER, UUID.randomUUID().toString());
            }
            chain.doFilter(request, response);
        };
        ServletContextHandler servlets = new ServletContextHandler();
        servlets.addServlet(servlet, settings.path().replaceFirst("/?$", "/*"));
        servlets.addFilter(naming, "/*", EnumSet.of(DispatcherType.REQUEST));
        return servlets;
    }

    /** HTTP needs an answer even to a cancelled request. */
    @Override
    public Mono<JSONRPCResponse> handleRequest(McpTransportContext context, McpSchema.JSONRPCRequest request) {
        return dispatcher
                .answer(context, request)
                .defaultIfEmpty(JSONRPCResponse.error(
                        request.id(),
                        new JSONRPCResponse.JSONRPCError(REQUEST_CANCELLED, "The request was cancelled")));
    }

    @Override
    public Mono<Void> handleNotification(McpTransportContext context, McpSchema.JSONRPCNotification notification) {
        return Mono.fromRunnable(() -> dispatcher.take(context, notification));
    }

    /** The servlet answers a bad request with its exception as JSON. */
    private static JacksonMcpJsonMapper withoutStackTraces() {
        StdConverter<McpError, JsonNode> refusal = new StdConverter<>() {
            @Override
            public JsonNode convert(McpError error) {
                return Dispatcher.refusal(
                        error.getJsonRpcError().code(), error.getJsonRpcError().message());
            }
        };
        return new JacksonMcpJsonMapper(new ObjectMapper()
                .registerModule(
                        new SimpleModule().addSerializer(McpError.class, new StdDelegatingSerializer(refusal))));
    }
}
