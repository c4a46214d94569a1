package org.ontograph.store.statistics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics.Degrees;
import org.ontograph.cypher.graph.GraphStatistics.Population;
import org.ontograph.cypher.graph.GraphStatistics.PropertyValues;

/** What has been sampled of one graph so far. It serves until the graph has changed much, and is then replaced whole. */
public final class Samples {
    private static final AtomicLong VERSIONS = new AtomicLong();
    private static final int MOST_ENTRIES = 2048;

    record Kind(Entity entity, @Nullable String labelOrType) {}

    record Neighbourhood(@Nullable String label, List<String> types, Direction direction) {}

    record KindAndKey(Kind kind, String key) {}

    /** @param ids of some of the entities, spread over all */
    @SuppressWarnings("ArrayRecordComponent")
    record Drawn(Population population, long[] ids) {}

    private final long version = VERSIONS.incrementAndGet();
    final Map<Kind, Drawn> populations = new HashMap<>();
    final Map<Neighbourhood, Degrees> degrees = new HashMap<>();
    final Map<KindAndKey, PropertyValues> values = new HashMap<>();

    /** Positive, and never the same for two. */
    public long version() {
        return version;
    }

    static <K, V> V remembered(Map<K, V> known, K key, Supplier<V> sampler) {
        V value = known.get(key);
        if (value == null) {
            value = sampler.get();
            if (known.size() == MOST_ENTRIES) {
                known.clear();
            }
            known.put(key, value);
        }
        return value;
    }
}
