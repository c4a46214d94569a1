package org.ontograph.commands.server;

import org.ontograph.store.GraphAliases;

/**
 * What a client is told of the server. A listener may choose another than the default.
 *
 * @param homeGraph the graph that {@code neo4j} and {@code system} stand for
 * @param version of Neo4j. Clients pick their syntax by it, and want only digits.
 */
public record ServerIdentity(String homeGraph, String version, String edition) implements GraphAliases {
    /** Its version is the one whose behaviour is followed. */
    public static final ServerIdentity DEFAULT = new ServerIdentity("default", "5.26.0", "community");

    /** Whether a name stands for the home graph. */
    public static boolean isAlias(String database) {
        return database.equalsIgnoreCase("neo4j") || database.equalsIgnoreCase("system");
    }

    @Override
    public String graphOf(String database) {
        return isAlias(database) ? homeGraph : database;
    }
}
