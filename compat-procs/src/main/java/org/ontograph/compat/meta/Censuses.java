package org.ontograph.compat.meta;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.ontograph.compat.call.Config;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.Tables;

/** Keeps the census of recently described graphs for as long as a caller sees exactly the same writes to them. */
public final class Censuses {
    private static final int MOST_KEPT = 16;
    private static final long DEFAULT_SAMPLE = 1000;

    private record Key(UUID graph, long sample) {}

    private record Kept(String writes, Census census) {}

    private final Map<Key, Kept> kept = new ConcurrentHashMap<>();

    public Census of(QueryContext context) {
        return of(new Config(Map.of()), context);
    }

    Census of(Config config, QueryContext context) {
        GraphSession session = context.service(GraphSession.class);
        Key key = new Key(session.catalog().elementIds().graph(), config.integer("sample", DEFAULT_SAMPLE));
        Optional<String> writes = visibleWrites(session);
        Kept known = kept.get(key);
        if (known != null && writes.equals(Optional.of(known.writes()))) {
            return known.census();
        }
        Census census = CensusTaker.take(session, key.sample(), context.guard());
        if (writes.isPresent() && writes.equals(visibleWrites(session))) {
            if (kept.size() >= MOST_KEPT) {
                kept.clear();
            }
            kept.put(key, new Kept(writes.get(), census));
        }
        return census;
    }

    /**
     * A digest of the transactions in the change log. Empty when what the caller sees is theirs alone: under row-level
     * security, or after their own writes. Naming the tables makes PostgreSQL check the right to read them.
     */
    private static Optional<String> visibleWrites(GraphSession session) {
        if (session.rowSecurity()) {
            return Optional.empty();
        }
        Tables tables = session.catalog().tables();
        return session
                .sql()
                .strings("SELECT concat(current_database(), pg_postmaster_start_time(),"
                        + " sha256(string_agg(xid8send(xid), '' ORDER BY xid))) FROM " + tables.qualify("change")
                        + " WHERE NOT EXISTS (SELECT n, r FROM " + tables.node() + " n, " + tables.relationship()
                        + " r WHERE false) HAVING bool_or(xid = pg_current_xact_id_if_assigned()) IS NOT TRUE")
                .stream()
                .findFirst();
    }
}
