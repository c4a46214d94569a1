package org.ontograph.bench.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.driver.AuthTokens;

/** The reference, with one graph. */
public final class Neo4j implements AutoCloseable {
    private final ServerProcess server;

    /** @param command runs Neo4j without logins, once a port and a folder are added to it */
    public Neo4j(List<String> command, Path folder, Ports ports) throws IOException {
        int port = ports.next();
        server = new ServerProcess(
                port,
                Stream.concat(command.stream(), Stream.of(String.valueOf(port), folder.toString()))
                        .toList(),
                Files.createDirectories(folder).resolve("output.log"));
    }

    public Side side() {
        return new Side(0, server.uri(), AuthTokens.none(), "neo4j");
    }

    @Override
    public void close() {
        server.close();
    }
}
