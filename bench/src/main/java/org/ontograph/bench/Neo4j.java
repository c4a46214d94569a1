package org.ontograph.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.neo4j.driver.AuthTokens;

/** The reference, with one graph. */
final class Neo4j implements AutoCloseable {
    private final ServerProcess server;

    Neo4j(Path command, Path folder) throws IOException {
        server = new ServerProcess(
                port -> List.of(command.toString(), String.valueOf(port), folder.toString()),
                Files.createDirectories(folder).resolve("output.log"));
    }

    Side side() {
        return new Side(0, server.uri(), AuthTokens.none(), "neo4j");
    }

    @Override
    public void close() {
        server.close();
    }
}
