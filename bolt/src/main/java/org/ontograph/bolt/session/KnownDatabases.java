package org.ontograph.bolt.session;

import org.ontograph.store.cache.LruCache;

/** The graphs that a role was lately seen to have, so that its BEGIN need not ask PostgreSQL. For any thread. */
final class KnownDatabases {
    private static final int CAPACITY = 4096;

    private record Key(String role, String graph) {}

    private final LruCache<Key, Boolean> known = new LruCache<>(CAPACITY);

    boolean contains(Client client, String graph) {
        return known.get(new Key(client.identity().role(), graph)) != null;
    }

    void add(Client client, String graph) {
        known.put(new Key(client.identity().role(), graph), true);
    }

    void remove(Client client, String graph) {
        known.remove(new Key(client.identity().role(), graph));
    }
}
