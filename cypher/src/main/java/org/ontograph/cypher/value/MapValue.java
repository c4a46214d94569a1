package org.ontograph.cypher.value;

import java.util.Map;

/** A map. The entries are shared, not copied, and keep their order. */
public record MapValue(Map<String, Value> entries) implements Value {
    public static final MapValue EMPTY = new MapValue(Map.of());

    /** The value under a key; Cypher's null when there is none. */
    public Value get(String key) {
        return entries.getOrDefault(key, NullValue.NULL);
    }

    @Override
    public Kind kind() {
        return Kind.MAP;
    }
}
