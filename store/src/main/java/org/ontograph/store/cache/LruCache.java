package org.ontograph.store.cache;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A cache that drops the least recently used entries, for any thread. It is not Caffeine, since loading that would delay
 * the first statement of every backend.
 */
public final class LruCache<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;
    private final long maxWeight;
    private final ToIntFunction<K> weigher;
    private long weight;

    public LruCache(int capacity) {
        this(capacity, 0, key -> 0);
    }

    /** One that also bounds what its keys weigh together. A key that alone weighs more is not kept. */
    public LruCache(int capacity, long maxWeight, ToIntFunction<K> weigher) {
        this.capacity = capacity;
        this.maxWeight = maxWeight;
        this.weigher = weigher;
    }

    public synchronized @Nullable V get(K key) {
        return entries.get(key);
    }

    public synchronized V computeIfAbsent(K key, Function<K, V> loader) {
        V value = entries.get(key);
        if (value == null) {
            value = loader.apply(key);
            put(key, value);
        }
        return value;
    }

    /** Gives the values that were dropped to make room. */
    public synchronized List<V> put(K key, V value) {
        List<V> evicted = new ArrayList<>();
        int added = weigher.applyAsInt(key);
        if (added <= maxWeight && entries.put(key, value) == null) {
            weight += added;
        }
        Iterator<Map.Entry<K, V>> oldestFirst = entries.entrySet().iterator();
        while (entries.size() > capacity || weight > maxWeight) {
            Map.Entry<K, V> oldest = oldestFirst.next();
            weight -= weigher.applyAsInt(oldest.getKey());
            evicted.add(oldest.getValue());
            oldestFirst.remove();
        }
        return evicted;
    }

    public synchronized void remove(K key) {
        if (entries.remove(key) != null) {
            weight -= weigher.applyAsInt(key);
        }
    }

    /** Least recently used first. */
    public synchronized List<V> values() {
        return List.copyOf(entries.values());
    }

    /** Tells how many entries it held. */
    public synchronized int clear() {
        int held = entries.size();
        entries.clear();
        weight = 0;
        return held;
    }
}
