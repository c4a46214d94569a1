package org.ontograph.bolt.query;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.bolt.http.HttpError;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** An object in a request, whose members may be left out but must be of the right kind. */
final class JsonObject {
    private final MapValue members;

    /** @param name what a complaint calls the value; null stands for an empty object */
    JsonObject(Value value, String name) {
        members = value.isNull() ? MapValue.EMPTY : as(value, MapValue.class, name, "an object");
    }

    /** The complaint does not quote the value, which may be a secret. */
    static <T extends Value> T as(Value value, Class<T> type, String name, String expected) {
        if (!type.isInstance(value)) {
            throw HttpError.badRequest(name + " must be " + expected + ".");
        }
        return type.cast(value);
    }

    Set<String> keys() {
        return members.entries().keySet();
    }

    Value get(String key) {
        return members.get(key);
    }

    <T extends Value> Optional<T> get(String key, Class<T> type, String expected) {
        return get(key).isNull() ? Optional.empty() : Optional.of(as(get(key), type, "'" + key + "'", expected));
    }

    Optional<String> text(String key) {
        return get(key, StringValue.class, "a string").map(StringValue::value);
    }

    MapValue map(String key) {
        return get(key, MapValue.class, "an object").orElse(MapValue.EMPTY);
    }

    List<String> texts(String key) {
        return get(key, ListValue.class, "an array").stream()
                .flatMap(list -> list.elements().stream())
                .map(element -> as(element, StringValue.class, "each of '" + key + "'", "a string")
                        .value())
                .toList();
    }
}
