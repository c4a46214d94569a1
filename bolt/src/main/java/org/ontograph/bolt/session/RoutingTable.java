package org.ontograph.bolt.session;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ontograph.bolt.message.Message;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.support.Address;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;

/** The answer to ROUTE. The listener does the routing itself, so it names itself for every purpose. */
final class RoutingTable {
    /** Neo4j's words, by which clients tell a missing database from a server that is down. */
    static final String NO_DATABASE =
            "Unable to get a routing table for database '%s' because this database does not exist";

    private static final long LIFE_SECONDS = 300;

    private RoutingTable() {}

    static Metadata of(Message.Route route, SessionSettings config, InetSocketAddress local) {
        String address = config.advertised() != null
                ? config.advertised().toString()
                : Objects.requireNonNullElse(
                        route.address(), new Address(local.getHostString(), local.getPort()).toString());
        List<MapValue> servers = Stream.of("WRITE", "READ", "ROUTE")
                .map(role -> new Metadata()
                        .with("addresses", ListValue.ofStrings(List.of(address)))
                        .with("role", role)
                        .toValue())
                .toList();
        Metadata table = new Metadata()
                .with("ttl", LIFE_SECONDS)
                .with("db", config.databaseName(route.database()))
                .with("servers", ListValue.copyOf(servers));
        return new Metadata().with("rt", table.toValue());
    }
}
