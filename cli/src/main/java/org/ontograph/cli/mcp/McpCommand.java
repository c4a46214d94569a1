package org.ontograph.cli.mcp;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.cli.option.Converters;
import org.ontograph.cli.release.Release;
import org.ontograph.mcp.HttpServer;
import org.ontograph.mcp.StdioServer;
import org.ontograph.mcp.tool.Failures;
import org.ontograph.mcp.tool.ToolSettings;
import org.ontograph.mcp.tool.Toolbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Takes mcp-neo4j-cypher's flags and variables, so that a client's configuration changes only its command. */
@Command(
        name = "mcp",
        sortOptions = false,
        description = "Serve an agent's tools over the Model Context Protocol, as a client of the Bolt listener.",
        footer = "%nOver HTTP each request needs a bearer token: OG_MCP_TOKEN, or one that is printed at start.")
public final class McpCommand implements Callable<Integer> {
    /** Each costs PostgreSQL a backend. Further calls wait their turn. */
    private static final int CALLS_AT_ONCE = 8;

    private enum Transport {
        stdio,
        http
    }

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--db-url",
            converter = Converters.BoltUrl.class,
            paramLabel = "URL",
            defaultValue = "${env:NEO4J_URL:-${env:NEO4J_URI:-bolt://localhost:7687}}",
            description = "The Bolt listener (NEO4J_URL or NEO4J_URI; bolt://localhost:7687).")
    private URI url;

    @Option(
            names = "--username",
            paramLabel = "ROLE",
            defaultValue = "${env:NEO4J_USERNAME:-neo4j}",
            description = "A PostgreSQL role (NEO4J_USERNAME; neo4j).")
    private String username;

    @Option(
            names = "--password",
            paramLabel = "PASSWORD",
            description = "Its password; prefer NEO4J_PASSWORD, which other users cannot see.")
    private String password = System.getenv().getOrDefault("NEO4J_PASSWORD", "");

    @Option(
            names = "--database",
            paramLabel = "GRAPH",
            defaultValue = "${env:NEO4J_DATABASE:-neo4j}",
            description = "The graph (NEO4J_DATABASE; the listener's default graph).")
    private String database;

    @Option(
            names = "--read-only",
            defaultValue = "${env:NEO4J_READ_ONLY:-false}",
            fallbackValue = "true",
            arity = "0",
            description = "Offer no tool that writes (NEO4J_READ_ONLY).")
    private boolean readOnly;

    @Option(
            names = "--read-timeout",
            paramLabel = "SECONDS",
            defaultValue = "${env:NEO4J_READ_TIMEOUT:-30}",
            description = "How long a read may take (NEO4J_READ_TIMEOUT; 30).")
    private int readTimeout;

    @Option(
            names = "--write-timeout",
            paramLabel = "SECONDS",
            defaultValue = "${env:NEO4J_WRITE_TIMEOUT:-300}",
            description = "How long a write may take (NEO4J_WRITE_TIMEOUT; 300).")
    private int writeTimeout;

    @Option(
            names = "--namespace",
            paramLabel = "PREFIX",
            defaultValue = "${env:NEO4J_NAMESPACE:-}",
            description = "Put before each tool's name, with a hyphen (NEO4J_NAMESPACE).")
    private String namespace;

    @Option(
            names = "--schema-sample-size",
            paramLabel = "NODES",
            defaultValue = "${env:NEO4J_SCHEMA_SAMPLE_SIZE:-1000}",
            description = "Nodes of each label that the schema tool looks at (NEO4J_SCHEMA_SAMPLE_SIZE; 1000).")
    private int schemaSampleSize;

    @Option(
            names = "--token-limit",
            paramLabel = "TOKENS",
            defaultValue = "${env:NEO4J_RESPONSE_TOKEN_LIMIT:-12000}",
            description = "Where results are cut, at four characters a token (NEO4J_RESPONSE_TOKEN_LIMIT; 12000).")
    private int tokenLimit;

    @Option(
            names = "--transport",
            paramLabel = "stdio|http",
            defaultValue = "${env:NEO4J_TRANSPORT:-stdio}",
            description = "Standard streams, or streamable HTTP (NEO4J_TRANSPORT; stdio).")
    private Transport transport;

    @Mixin
    private HttpOptions http;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter log = spec.commandLine().getErr();
        ToolSettings settings = new ToolSettings(
                database,
                namespace,
                readOnly,
                Duration.ofSeconds(readTimeout),
                Duration.ofSeconds(writeTimeout),
                schemaSampleSize,
                tokenLimit);

        try (Driver driver = connect()) {
            List<Toolbox.Entry> tools = Toolbox.of(driver, settings);
            if (transport == Transport.stdio) {
                try (StdioServer server = new StdioServer(tools, Release.version())) {
                    warnIfUnreachable(driver, log);
                    server.serve();
                }
            } else {
                try (HttpServer server = new HttpServer(tools, Release.version(), http.settings())) {
                    log.println("Serving MCP on " + server.uri());
                    http.announceToken(log);
                    warnIfUnreachable(driver, log);
                    server.awaitEnd();
                }
            }
        }
        return 0;
    }

    private Driver connect() {
        Config config = Config.builder()
                .withLogging(Logging.none())
                .withTelemetryDisabled(true)
                .withEventLoopThreads(1)
                .withMaxConnectionPoolSize(CALLS_AT_ONCE)
                .withConnectionTimeout(10, TimeUnit.SECONDS)
                .withConnectionLivenessCheckTimeout(30, TimeUnit.SECONDS)
                .build();
        return GraphDatabase.driver(url, AuthTokens.basic(username, password), config);
    }

    /** Keeps serving: a desktop client starts its servers once, often before the database is up. */
    private static void warnIfUnreachable(Driver driver, PrintWriter log) {
        try {
            driver.verifyConnectivity();
        } catch (Neo4jException error) {
            log.println(Failures.describe(error));
        }
    }
}
