package org.ontograph.compat.call;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Named values in order: a map, or a row whose columns are picked by name. */
public final class Fields {
    private final Map<String, Value> entries = new LinkedHashMap<>();

    public Fields put(String name, Value value) {
        entries.put(name, value);
        return this;
    }

    public Fields put(String name, @Nullable String text) {
        return put(name, text == null ? NullValue.NULL : new StringValue(text));
    }

    public Fields put(String name, long number) {
        return put(name, new IntegerValue(number));
    }

    public Fields put(String name, boolean flag) {
        return put(name, BooleanValue.of(flag));
    }

    public Fields put(String name, Collection<String> strings) {
        return put(name, ListValue.ofStrings(strings));
    }

    public Fields put(String name, Fields nested) {
        return put(name, nested.toMap());
    }

    public Fields putCounts(String name, Map<String, Long> counts) {
        Fields nested = new Fields();
        counts.forEach(nested::put);
        return put(name, nested);
    }

    public MapValue toMap() {
        return new MapValue(entries);
    }

    /** The values in the order in which they were put. */
    public Value[] toRow() {
        return entries.values().toArray(Value[]::new);
    }

    /** The values of these columns; null for one that was not put. */
    public Value[] toRow(List<Field> columns) {
        return columns.stream()
                .map(column -> entries.getOrDefault(column.name(), NullValue.NULL))
                .toArray(Value[]::new);
    }
}
