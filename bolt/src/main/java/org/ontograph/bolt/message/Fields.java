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
record Fields(MapValue map) {
    private static final long MAX_HEAP_BYTES = 4 << 20;

    static Fields read(PackReader in, Dialect dialect) {
        return new Fields(in.readIfNull() ? MapValue.EMPTY : new ValueReader(in, dialect, MAX_HEAP_BYTES).readMap());
    }

    Optional<String> string(String key) {
        return get(key, StringValue.class).map(StringValue::value);
    }

    long integer(String key, long otherwise) {
        return get(key, IntegerValue.class).map(IntegerValue::value).orElse(otherwise);
    }

    Optional<List<String>> strings(String key) {
        return get(key, ListValue.class).map(list -> list.elements().stream()
                .map(element -> cast(key, element, StringValue.class).value())
                .toList());
    }

    <T extends Value> Optional<T> get(String key, Class<T> type) {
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
