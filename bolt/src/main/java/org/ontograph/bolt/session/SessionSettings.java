package org.ontograph.bolt.session;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Address;
import org.ontograph.commands.server.ServerIdentity;

/**
 * What sessions tell their clients.
 *
 * @param advertised for routing tables; when null, the address by which each client reached us
 * @param receiveTimeout after how long a silence drivers are to give a connection up
 */
public record SessionSettings(ServerIdentity server, @Nullable Address advertised, Duration receiveTimeout) {
    private static final String HOME_DATABASE = "neo4j";

    /** The name that replies give a database that the client may not have named. */
    String databaseName(@Nullable String requested) {
        return requested == null || requested.isEmpty() ? HOME_DATABASE : requested;
    }

    String graphOf(String database) {
        return server.graphOf(database);
    }
}
