package org.ontograph.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.ontograph.mcp.tool.Toolbox;
import reactor.core.publisher.Mono;

/** Serves the one client that started this process, a message on each line. */
public final class StdioServer implements AutoCloseable {
    private static final long SECONDS_TO_FINISH = 5;

    private final McpJsonMapper json = McpJsonDefaults.getMapper();
    private final Dispatcher dispatcher;
    private final Phaser unanswered = new Phaser(1);

    public StdioServer(List<Toolbox.Entry> tools, String version) {
        dispatcher = Dispatcher.to(tools, version);
    }

    /** Until the client closes its end, which is how it asks a server to stop. */
    public void serve() throws IOException, InterruptedException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (!line.isBlank()) {
                receive(line);
            }
        }
        try {
            unanswered.awaitAdvanceInterruptibly(unanswered.arrive(), SECONDS_TO_FINISH, TimeUnit.SECONDS);
        } catch (TimeoutException stillRunning) {
            dispatcher.closeGracefully().block();
        }
    }

    @Override
    public void close() {
        dispatcher.closeGracefully().block();
    }

    private void receive(String line) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException malformed) {
            send(Dispatcher.refusal(McpSchema.ErrorCodes.PARSE_ERROR, "The line is no JSON-RPC message")
                    .toString());
            return;
        }
        if (message instanceof McpSchema.JSONRPCRequest request) {
            unanswered.register();
            dispatcher
                    .answer(McpTransportContext.EMPTY, request)
                    .flatMap(response -> Mono.fromCallable(() -> json.writeValueAsString(response)))
                    .doFinally(signal -> unanswered.arriveAndDeregister())
                    .subscribe(this::send);
        } else if (message instanceof McpSchema.JSONRPCNotification notification) {
            dispatcher.take(McpTransportContext.EMPTY, notification);
        }
    }

    private synchronized void send(String line) {
        System.out.writeBytes((line + "\n").getBytes(UTF_8));
        System.out.flush();
    }
}
