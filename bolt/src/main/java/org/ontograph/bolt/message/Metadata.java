package org.ontograph.bolt.message;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The map that a reply carries. */
public final class Metadata {
    private final Map<String, Value> entries = new LinkedHashMap<>();

    public Metadata with(String key, Value value) {
        entries.put(key, value);
        return this;
    }

    public Metadata with(String key, String text) {
        return with(key, new StringValue(text));
    }

    public Metadata with(String key, long number) {
        return with(key, new IntegerValue(number));
    }

    public MapValue toValue() {
        return new MapValue(entries);
    }
}
