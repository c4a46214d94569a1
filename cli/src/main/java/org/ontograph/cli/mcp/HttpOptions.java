package org.ontograph.cli.mcp;

import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.ontograph.cli.option.Converters;
import org.ontograph.cli.postgres.Login;
import org.ontograph.mcp.HttpSettings;
import picocli.CommandLine.Option;

/** The flags of the HTTP transport. */
final class HttpOptions {

    @Option(
            names = "--server-host",
            paramLabel = "HOST",
            defaultValue = "${env:NEO4J_MCP_SERVER_HOST:-127.0.0.1}",
            description = "Address that HTTP listens on (NEO4J_MCP_SERVER_HOST; 127.0.0.1).")
    private String host;

    @Option(
            names = "--server-port",
            converter = Converters.Port.class,
            paramLabel = "PORT",
            defaultValue = "${env:NEO4J_MCP_SERVER_PORT:-8000}",
            description = "Port that HTTP listens on (NEO4J_MCP_SERVER_PORT; 8000).")
    private int port;

    @Option(
            names = "--server-path",
            paramLabel = "PATH",
            defaultValue = "${env:NEO4J_MCP_SERVER_PATH:-/mcp/}",
            description = "Path of the HTTP endpoint (NEO4J_MCP_SERVER_PATH; /mcp/).")
    private String path;

    @Option(
            names = "--allow-origins",
            paramLabel = "ORIGIN",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            defaultValue = "${env:NEO4J_MCP_SERVER_ALLOW_ORIGINS:-}",
            description = "Web pages that may call the HTTP endpoint (NEO4J_MCP_SERVER_ALLOW_ORIGINS; none).")
    private List<String> origins;

    @Option(
            names = "--allowed-hosts",
            paramLabel = "HOST",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            defaultValue = "${env:NEO4J_MCP_SERVER_ALLOWED_HOSTS:-localhost,127.0.0.1,[::1]}",
            description = "Names under which HTTP may be reached (NEO4J_MCP_SERVER_ALLOWED_HOSTS; loopback's).")
    private List<String> hosts;

    @Option(
            names = "--allow-plain-text",
            description = "Serve HTTP, which is not encrypted, on an address that is not loopback.")
    private boolean allowPlainText;

    private final Optional<String> chosenToken = Optional.ofNullable(System.getenv("OG_MCP_TOKEN"));

    private final String token = chosenToken.orElseGet(Login::randomPassword);

    /** Tells the operator the token, unless it is theirs. */
    void announceToken(PrintWriter log) {
        if (chosenToken.isEmpty()) {
            log.println("Clients must send \"Authorization: Bearer " + token + "\". Set OG_MCP_TOKEN to choose it.");
        }
    }

    HttpSettings settings() {
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new IllegalArgumentException("--server-host names no known address: " + host);
        }
        if (!address.getAddress().isLoopbackAddress() && !allowPlainText) {
            throw new IllegalArgumentException("On " + host + " the token and the data would cross the network"
                    + " unencrypted. Keep loopback and put a TLS proxy in front, or pass --allow-plain-text.");
        }

        return new HttpSettings(
                address,
                path,
                token,
                origins.stream().filter(origin -> !origin.isEmpty()).toList(),
                hosts);
    }
}
