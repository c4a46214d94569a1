package org.ontograph.mcp;

import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.ontograph.mcp.tool.Toolbox;

/** Serves the one client that started this process. */
public final class StdioServer implements AutoCloseable {
    private final CountDownLatch inputEnded = new CountDownLatch(1);
    private final McpSyncServer server;

    public StdioServer(List<Toolbox.Entry> tools, String version) {
        var specification = McpServer.sync(new OrderedStdio(watched(System.in))).serverInfo("ontograph", version);
        for (Toolbox.Entry tool : tools) {
            specification.toolCall(
                    tool.definition(), (exchange, request) -> tool.handler().apply(request));
        }
        server = specification.build();
    }

    /** Waits until the client closes its end, which is how it asks a server to stop. */
    public void awaitEnd() throws InterruptedException {
        inputEnded.await();
    }

    @Override
    public void close() {
        server.closeGracefully();
    }

    private InputStream watched(InputStream input) {
        return new FilterInputStream(input) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0) {
                    inputEnded.countDown();
                }
                return count;
            }
        };
    }
}
