package org.ontograph.bolt.message;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ontograph.cypher.error.Position;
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

    Metadata with(String key, Position position) {
        return with(
                key,
                new Metadata()
                        .with("offset", position.offset())
                        .with("line", position.line())
                        .with("column", position.column())
                        .toValue());
    }

    public MapValue toValue() {
        return new MapValue(entries);
    }
}
