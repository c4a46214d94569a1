package org.ontograph.cypher.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a part of a value: {@code a.key}, {@code a[index]} and {@code a[from..to]}. */
public final class Access {
    private Access() {}

    public static Value property(Value subject, String key) {
        if (subject instanceof MapValue map) {
            return map.get(key);
        }
        if (subject instanceof EntityValue entity) {
            return entity.property(key);
        }
        if (subject.isNull()) {
            return subject;
        }
        if (subject instanceof TemporalValue time) {
            return ValueComponents.of(time, key);
        }
        if (subject instanceof DurationValue duration) {
            return ValueComponents.of(duration, key);
        }
        if (subject instanceof PointValue point) {
            return ValueComponents.of(point, key);
        }
        throw Types.mismatch("a map", subject);
    }

    /** Whether {@link #property} can read it: a map, an entity, or a value with components. */
    public static boolean hasProperties(Value subject) {
        return subject instanceof MapValue
                || subject instanceof EntityValue
                || subject instanceof TemporalValue
                || subject instanceof DurationValue
                || subject instanceof PointValue;
    }

    public static Value subscript(Value subject, Value index) {
        if (subject.isNull() || index.isNull()) {
            return NullValue.NULL;
        }
        if (Lists.isList(subject)) {
            if (!(index instanceof IntegerValue integer)) {
                throw Types.mismatch("an integer to index a list", index);
            }
            List<Value> elements = Lists.elements(subject);
            long position = integer.value() < 0 ? integer.value() + elements.size() : integer.value();
            return position >= 0 && position < elements.size() ? elements.get((int) position) : NullValue.NULL;
        }
        if (!hasProperties(subject)) {
            throw Types.mismatch("a list or a map", subject);
        }
        if (index instanceof StringValue key) {
            return property(subject, key.value());
        }
        throw Types.mismatch("a string as the key of a map", index);
    }

    /** A bound that is left out is Java's null; Cypher's null as a bound gives null. */
    public static Value slice(Value list, @Nullable Value from, @Nullable Value to) {
        if (list.isNull() || from == NullValue.NULL || to == NullValue.NULL) {
            return NullValue.NULL;
        }
        List<Value> elements = Lists.elements(list);
        int start = from == null ? 0 : position(from, elements.size());
        int end = to == null ? elements.size() : position(to, elements.size());
        return start < end ? new ListValue(elements.subList(start, end)) : ListValue.EMPTY;
    }

    private static int position(Value bound, int size) {
        if (!(bound instanceof NumberValue number)) {
            throw Types.mismatch("a number as the bound of a slice", bound);
        }
        int index = (int) number.asDouble();
        return index < 0 ? Math.max(0, index + size) : Math.min(index, size);
    }
}
