package org.ontograph.cypher.value;

import java.util.Collection;
import java.util.List;

/** A list. The elements are shared, not copied, so that a range or an embedding can be a view. */
public record ListValue(List<Value> elements) implements Value {
    public static final ListValue EMPTY = new ListValue(List.of());

    public static ListValue of(Value... elements) {
        return new ListValue(List.of(elements));
    }

    public static ListValue copyOf(Collection<? extends Value> elements) {
        return new ListValue(List.copyOf(elements));
    }

    public static ListValue ofStrings(Collection<String> strings) {
        return new ListValue(strings.stream().<Value>map(StringValue::new).toList());
    }

    public static ListValue ofFloats(double[] floats) {
        return new ListValue(new FloatList(floats));
    }

    public int size() {
        return elements.size();
    }

    public Value get(int index) {
        return elements.get(index);
    }

    @Override
    public Kind kind() {
        return Kind.LIST;
    }
}
