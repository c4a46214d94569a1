package org.ontograph.bolt.session;

import java.util.Map;

/** The graphs that a role was lately seen to have, so that its BEGIN need not ask PostgreSQL. For any thread. */
final class KnownDatabases {
    private static final int CAPACITY = 4096;

    private record Key(String role, String graph) {}

    private final Map<Key, Boolean> known = new RecentlyUsed<>(CAPACITY);

    synchronized boolean contains(Client client, String graph) {
        return known.get(new Key(client.identity().role(), graph)) != null;
    }

    synchronized void add(Client client, String graph) {
        known.put(new Key(client.identity().role(), graph), true);
    }

    synchronized void remove(Client client, String graph) {
        known.remove(new Key(client.identity().role(), graph));
    }
}
