package org.ontograph.cypher.value;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the heap that a value takes once all of it exists. A part counts as often as it occurs, so the estimate also
 * bounds the work of comparing, hashing or sending the value.
 */
public final class Footprint {
    /** What one boxed number takes in a list, with its slot. */
    public static final long ELEMENT = 28;

    private static final long OBJECT = 24;
    private static final long MAP_ENTRY = 48;

    /** Leaves room to add estimates up. */
    private static final long MAX_BYTES = 1L << 56;

    private Footprint() {}

    public static long of(Value value) {
        return switch (value.kind()) {
            case NULL, BOOLEAN -> 0;
            case INTEGER, FLOAT -> OBJECT;
            case STRING -> ofString(((StringValue) value).value().length());
            case BYTES -> OBJECT * 2 + ((BytesValue) value).value().length;
            case VECTOR -> OBJECT * 4 + ((VectorValue) value).bytes().length;
            case LIST -> ((ListValue) value).footprint();
            case MAP -> ((MapValue) value).footprint();
            case PATH -> ofList(2L * ((PathValue) value).nodes().size());
            default -> OBJECT * 3;
        };
    }

    /** What a value adds to the one in the row before it. Rows that one row was multiplied into share its values. */
    @SuppressWarnings("ReferenceEquality")
    public static long beside(@Nullable Value previous, Value value) {
        if (previous == value) {
            return 0;
        }
        long bytes = of(value);
        if (previous instanceof MapValue earlier && value instanceof MapValue map && bytes < MAX_BYTES) {
            for (Map.Entry<String, Value> entry : map.entries().entrySet()) {
                bytes -= earlier.get(entry.getKey()) == entry.getValue() ? of(entry.getValue()) : 0;
            }
        }
        return bytes;
    }

    /** Judged by the last row. */
    public static long ofRows(List<Value[]> rows) {
        double last = 0;
        for (Value value : rows.isEmpty() ? new Value[0] : rows.get(rows.size() - 1)) {
            last += (double) of(value);
        }
        return capped(last * rows.size());
    }

    public static long ofString(long length) {
        return capped(OBJECT * 2 + 2.0 * length);
    }

    public static long ofList(long size) {
        return capped(OBJECT * 2 + (double) ELEMENT * size);
    }

    static long ofElements(List<Value> elements) {
        if (elements instanceof AppendableList joined) {
            return joined.footprint();
        } else if (elements instanceof IntegerRange) {
            return ofList(elements.size());
        } else if (elements instanceof FloatList) {
            return OBJECT * 2 + (long) Double.BYTES * elements.size();
        }
        return extended(OBJECT * 2, elements);
    }

    /** Of a list that took so much before these elements were added. */
    static long extended(long bytes, List<Value> added) {
        long total = bytes;
        for (Value element : added) {
            total = Math.min(total + Integer.BYTES + of(element), MAX_BYTES);
        }
        return total;
    }

    static long ofEntries(Map<String, Value> entries) {
        long total = OBJECT * 3;
        for (Value value : entries.values()) {
            total = Math.min(total + MAP_ENTRY + of(value), MAX_BYTES);
        }
        return total;
    }

    private static long capped(double bytes) {
        return Math.min((long) bytes, MAX_BYTES);
    }
}
