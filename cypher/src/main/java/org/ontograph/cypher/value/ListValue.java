package org.ontograph.cypher.value;

import java.util.Collection;
import java.util.List;

/** A list. The elements are shared, not copied, so that a range or an embedding can be a view. */
public final class ListValue implements Value {
    public static final ListValue EMPTY = new ListValue(List.of());

    private final List<Value> elements;
    private long footprint;

    public ListValue(List<Value> elements) {
        this.elements = elements;
    }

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

    public List<Value> elements() {
        return elements;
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

    /** Remembered, since other values may hold this one any number of times. */
    long footprint() {
        if (footprint == 0) {
            footprint = Footprint.ofElements(elements);
        }
        return footprint;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Value value && Lists.isList(value) && elements.equals(Lists.elements(value));
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }

    @Override
    public String toString() {
        return elements.toString();
    }
}
