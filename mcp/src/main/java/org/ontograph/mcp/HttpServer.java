package org.ontograph.mcp;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.CrossOriginHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.ontograph.mcp.tool.Toolbox;

/** Serves streamable HTTP. It keeps no state, so a restart costs a client nothing. */
public final class HttpServer implements AutoCloseable {
    private final Server jetty;
    private final String path;

    public HttpServer(List<Toolbox.Entry> tools, String version, HttpSettings settings) throws IOException {
        path = settings.path();
        ServletContextHandler servlets = new HttpTransport(Dispatcher.to(tools, version)).servlets(settings);
        jetty = new Server(settings.address());
        jetty.setHandler(allowing(settings.allowedOrigins(), servlets));
        jetty.setStopAtShutdown(true);
        try {
            jetty.start();
        } catch (Exception failure) {
            close();
            throw new IOException(
                    "Cannot listen on port " + settings.address().getPort() + ": "
                            + Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage() + ". Choose another with --server-port.",
                    failure);
        }
    }

    public URI uri() {
        return jetty.getURI().resolve(path);
    }

    public void awaitEnd() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }

    private static Handler allowing(List<String> origins, Handler handler) {
        CrossOriginHandler crossOrigin = new CrossOriginHandler();
        crossOrigin.setAllowedOriginPatterns(
                origins.stream().map(Pattern::quote).collect(Collectors.toSet()));
        crossOrigin.setAllowedHeaders(Set.of(
                "Accept", "Authorization", "Content-Type", "MCP-Protocol-Version", HttpTransport.SESSION_HEADER));
        crossOrigin.setExposedHeaders(Set.of(HttpTransport.SESSION_HEADER));
        crossOrigin.setHandler(handler);
        return crossOrigin;
    }
}
