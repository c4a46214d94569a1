package org.ontograph.cypher.value;

import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Estimates the heap that a value takes once all of it exists, from a bounded sample of its parts. */
public final class Footprint {
    /** What one boxed number takes in a list, with its slot. */
    public static final long ELEMENT = 28;

    private static final long OBJECT = 24;
    private static final long MAP_ENTRY = 48;
    private static final int SAMPLES = 16;
    private static final int MAX_DEPTH = 64;

    /** Leaves room to add estimates up. */
    private static final double MAX_BYTES = 0x1p56;

    private Footprint() {}

    public static long of(Value value) {
        return (long) Math.min(estimate(value, SAMPLES, 0), MAX_BYTES);
    }

    /** Judged by the last row. */
    public static long ofRows(List<Value[]> rows) {
        double last = 0;
        for (Value value : rows.isEmpty() ? new Value[0] : rows.get(rows.size() - 1)) {
            last += estimate(value, SAMPLES, 0);
        }
        return (long) Math.min(last * rows.size(), MAX_BYTES);
    }

    public static long ofString(long length) {
        return (long) Math.min(OBJECT * 2 + 2.0 * length, MAX_BYTES);
    }

    public static long ofList(long size) {
        return (long) Math.min(OBJECT * 2 + (double) ELEMENT * size, MAX_BYTES);
    }

    private static double estimate(Value value, int samples, int depth) {
        return switch (value.kind()) {
            case NULL, BOOLEAN -> 0;
            case INTEGER, FLOAT -> OBJECT;
            case STRING -> (double) ofString(((StringValue) value).value().length());
            case BYTES -> OBJECT * 2.0 + ((BytesValue) value).value().length;
            case LIST -> ofElements(((ListValue) value).elements(), samples, depth);
            case MAP -> ofEntries(((MapValue) value).entries(), samples, depth);
            case PATH -> (double) ofList(2L * ((PathValue) value).nodes().size());
            default -> OBJECT * 3;
        };
    }

    private static double ofElements(List<Value> elements, int samples, int depth) {
        int size = elements.size();
        if (elements instanceof FloatList || size == 0 || depth == MAX_DEPTH) {
            return OBJECT * 2 + (double) Double.BYTES * size;
        }
        int taken = Math.min(size, samples);
        double sampled = 0;
        for (int i = 0; i < taken; i++) {
            int index = (int) ((i + 1L) * size / taken) - 1;
            sampled += Integer.BYTES + estimate(elements.get(index), Math.max(1, samples / taken), depth + 1);
        }
        return OBJECT * 2 + sampled / taken * size;
    }

    private static double ofEntries(Map<String, Value> entries, int samples, int depth) {
        int size = entries.size();
        if (size == 0 || depth == MAX_DEPTH) {
            return OBJECT * 3 + (double) MAP_ENTRY * size;
        }
        // The entries of a map differ more than the elements of a list, so the outer maps are read further.
        int taken = Math.min(size, depth < 2 ? SAMPLES : samples);
        double sampled = 0;
        Iterator<Value> values = entries.values().iterator();
        for (int i = 0; i < taken; i++) {
            sampled += MAP_ENTRY + estimate(values.next(), Math.max(1, samples / taken), depth + 1);
        }
        return OBJECT * 3 + sampled / taken * size;
    }
}
