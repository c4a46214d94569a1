package org.ontograph.bolt.message;

import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.ValueReader;

/** A message's map of named fields, each of which may be left out. */
public record Fields(MapValue map) {
    private static final long MAX_HEAP_BYTES = 4 << 20;

    public static Fields read(PackReader in, Dialect dialect) {
        return new Fields(in.readIfNull() ? MapValue.EMPTY : new ValueReader(in, dialect, MAX_HEAP_BYTES).readMap());
    }

    public Optional<String> string(String key) {
        return get(key, StringValue.class).map(StringValue::value);
    }

    public long integer(String key, long otherwise) {
        return get(key, IntegerValue.class).map(IntegerValue::value).orElse(otherwise);
    }

    public Optional<List<String>> strings(String key) {
        return get(key, ListValue.class).map(list -> list.elements().stream()
                .map(element -> cast(key, element, StringValue.class).value())
                .toList());
    }

    /** The fields of a nested map; none if it is left out. */
    public Fields nested(String key) {
        return new Fields(get(key, MapValue.class).orElse(MapValue.EMPTY));
    }

    /** The maps of a list; none if it is left out. */
    public List<Fields> each(String key) {
        return get(key, ListValue.class).stream()
                .flatMap(list -> list.elements().stream())
                .map(element -> new Fields(cast(key, element, MapValue.class)))
                .toList();
    }

    public <T extends Value> Optional<T> get(String key, Class<T> type) {
        Value value = map.get(key);
        return value.isNull() ? Optional.empty() : Optional.of(cast(key, value, type));
    }

    private static <T extends Value> T cast(String key, Value value, Class<T> type) {
        if (!type.isInstance(value)) {
            throw PackReader.malformed("'" + key + "' cannot hold a value of kind " + value.kind());
        }
        return type.cast(value);
    }
}
