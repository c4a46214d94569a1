package org.ontograph.cli.transfer;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.cypher.BoltDatabase;
import picocli.CommandLine.Option;

/** The login at the Bolt address that a graph comes from or goes to. */
final class Neo4jOptions {
    @Option(
            names = "--neo4j-user",
            paramLabel = "NAME",
            defaultValue = "${env:NEO4J_USERNAME:-neo4j}",
            description = "The user at the Bolt address (NEO4J_USERNAME; neo4j). The password is NEO4J_PASSWORD.")
    private String user;

    @Option(
            names = "--neo4j-database",
            paramLabel = "NAME",
            defaultValue = "${env:NEO4J_DATABASE}",
            description = "The database at the Bolt address (NEO4J_DATABASE; the user's home database).")
    private @Nullable String database;

    BoltDatabase connect(URI url) {
        return new BoltDatabase(url, user, System.getenv().getOrDefault("NEO4J_PASSWORD", ""), database);
    }
}
