package org.ontograph.compat.meta;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.ontograph.compat.call.Config;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.store.GraphSession;
import org.ontograph.store.log.ChangeHistory;

/** Keeps the census of recently described graphs for as long as a caller sees exactly the same writes to them. */
public final class Censuses {
    private static final int MOST_KEPT = 16;
    private static final long DEFAULT_SAMPLE = 1000;

    private record Key(UUID graph, long sample) {}

    private record Kept(ChangeHistory.Version version, Census census) {}

    private final Map<Key, Kept> kept = new ConcurrentHashMap<>();

    public Census of(QueryContext context) {
        return of(new Config(Map.of()), context);
    }

    Census of(Config config, QueryContext context) {
        GraphSession session = context.service(GraphSession.class);
        Key key = new Key(session.catalog().elementIds().graph(), config.integer("sample", DEFAULT_SAMPLE));
        Optional<ChangeHistory.Version> version = session.version();
        Kept known = kept.get(key);
        if (known != null && version.equals(Optional.of(known.version()))) {
            return known.census();
        }
        Census census = CensusTaker.take(session, key.sample(), context.guard());
        if (version.isPresent() && version.equals(session.latestVersion())) {
            if (kept.size() >= MOST_KEPT) {
                kept.clear();
            }
            kept.put(key, new Kept(version.get(), census));
        }
        return census;
    }
}
