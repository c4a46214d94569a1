package org.ontograph.mcp;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import java.io.InputStream;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The SDK's transport, sending from one thread. By itself it ends the session when two calls finish at once. */
final class OrderedStdio extends StdioServerTransportProvider {
    OrderedStdio(InputStream input) {
        super(McpJsonDefaults.getMapper(), input, System.out);
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        super.setSessionFactory(transport -> sessions.create(new Ordered(transport)));
    }

    private record Ordered(McpServerTransport transport) implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
            return transport.sendMessage(message).subscribeOn(Schedulers.single());
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return transport.unmarshalFrom(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return transport.closeGracefully();
        }
    }
}
