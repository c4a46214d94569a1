package org.ontograph.bolt.session;

import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;

/**
 * What sessions tell their clients.
 *
 * @param graph the one meant by no name, {@code neo4j} or {@code system}
 * @param advertised for routing tables; when null, the address by which each client reached us
 */
public record SessionSettings(String graph, @Nullable Address advertised) {
    private static final String HOME_DATABASE = "neo4j";

    /** The name that replies give a database that the client may not have named. */
    String databaseName(@Nullable String requested) {
        return requested == null || requested.isEmpty() ? HOME_DATABASE : requested;
    }

    String graphOf(String database) {
        return database.equalsIgnoreCase(HOME_DATABASE) || database.equalsIgnoreCase("system") ? graph : database;
    }
}
