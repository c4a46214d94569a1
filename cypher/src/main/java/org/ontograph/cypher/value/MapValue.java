package org.ontograph.cypher.value;

import java.util.Map;

/** A map. The entries are shared, not copied, and keep their order. */
public final class MapValue implements Value {
    public static final MapValue EMPTY = new MapValue(Map.of());

    private final Map<String, Value> entries;
    private long footprint;

    public MapValue(Map<String, Value> entries) {
        this.entries = entries;
    }

    public Map<String, Value> entries() {
        return entries;
    }

    /** The value under a key; Cypher's null when there is none. */
    public Value get(String key) {
        return entries.getOrDefault(key, NullValue.NULL);
    }

    @Override
    public Kind kind() {
        return Kind.MAP;
    }

    /** Remembered, as a list's is. */
    long footprint() {
        if (footprint == 0) {
            footprint = Footprint.ofEntries(entries);
        }
        return footprint;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MapValue map && entries.equals(map.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return entries.toString();
    }
}
