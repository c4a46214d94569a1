package org.ontograph.mcp;

import java.net.InetSocketAddress;
import java.util.List;

/**
 * Where the HTTP server listens and whom it answers.
 *
 * @param token what each request must carry as its bearer token
 * @param allowedOrigins the web pages that may call it; a request that names no origin is from no web page
 * @param allowedHosts the names under which it may be reached, which stops DNS rebinding
 */
public record HttpSettings(
        InetSocketAddress address, String path, String token, List<String> allowedOrigins, List<String> allowedHosts) {
    private static final int SHORTEST_TOKEN = 16;

    public HttpSettings {
        if (!path.matches("(/[\\w.~-]+)*/?") || path.isEmpty()) {
            throw new IllegalArgumentException("The server path must look like /mcp/, not " + path);
        }
        if (token.length() < SHORTEST_TOKEN) {
            throw new IllegalArgumentException("The token must have at least " + SHORTEST_TOKEN + " characters");
        }
    }
}
