package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Changes to a map that reach into the maps inside it. */
final class NestedMaps {
    private NestedMaps() {}

    static Map<String, Value> flatten(Map<String, Value> map, String delimiter) {
        Map<String, Value> flat = new LinkedHashMap<>();
        map.forEach((key, value) -> {
            if (value instanceof MapValue inner) {
                flatten(inner.entries(), delimiter).forEach((path, leaf) -> flat.put(key + delimiter + path, leaf));
            } else {
                flat.put(key, value);
            }
        });
        return flat;
    }

    static Value unflatten(Map<String, Value> flat, String delimiter) {
        Map<String, Value> map = new LinkedHashMap<>();
        Map<String, Map<String, Value>> groups = new LinkedHashMap<>();
        flat.forEach((path, value) -> {
            int end = path.indexOf(delimiter);
            if (end < 0) {
                map.put(path, value);
            } else {
                groups.computeIfAbsent(path.substring(0, end), key -> new LinkedHashMap<>())
                        .put(path.substring(end + delimiter.length()), value);
            }
        });
        groups.forEach((key, group) -> map.put(key, unflatten(group, delimiter)));
        return toValue(map);
    }

    /** When it goes deep, it also drops the inner maps and lists that are left empty. */
    static Map<String, Value> without(Map<String, Value> map, Set<String> keys, boolean deep) {
        Map<String, Value> rest = new LinkedHashMap<>(map);
        rest.keySet().removeAll(keys);
        if (deep) {
            rest.replaceAll((key, value) -> without(value, keys));
            rest.values().removeIf(value -> value.equals(MapValue.EMPTY) || value.equals(ListValue.EMPTY));
        }
        return rest;
    }

    private static Value without(Value value, Set<String> keys) {
        if (value instanceof ListValue list) {
            return toValue(list.elements().stream()
                    .map(element -> without(element, keys))
                    .filter(element -> !element.equals(MapValue.EMPTY))
                    .toList());
        }
        return value instanceof MapValue map ? toValue(without(map.entries(), keys, true)) : value;
    }

    static Map<String, Value> sorted(Map<String, Value> map, boolean ignoreCase) {
        Comparator<String> exact = Comparator.naturalOrder();
        Map<String, Value> sorted =
                new TreeMap<>(ignoreCase ? String.CASE_INSENSITIVE_ORDER.thenComparing(exact) : exact);
        sorted.putAll(map);
        return sorted;
    }
}
