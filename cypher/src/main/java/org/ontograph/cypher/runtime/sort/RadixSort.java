package org.ontograph.cypher.runtime.sort;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/**
 * A stable sort that seldom touches a row. Where a column's values are of one common kind, each becomes a 64-bit key in the
 * same order, and the keys are sorted by radix. Rows that tie go on to the rest of the value, or to the next column. Few rows,
 * and other kinds, are compared.
 */
final class RadixSort {
    private static final int FEWEST_ROWS = 256;
    private static final int DIGIT_BITS = 11;
    private static final long NULL_KEY = Long.MAX_VALUE;

    /** A unit of a string takes one bit more than it has, so that 0 can stand for the string's end. */
    private static final int UNIT_BITS = 17;

    private static final int UNITS_PER_KEY = 3;
    private static final int MOST_UNITS = 48;

    private final RowOrder order;
    private final Guard guard;
    private final Value[][] rows;
    private long[] keys = {};
    private long[] spareKeys = {};
    private int[] places = {};
    private int[] sparePlaces = {};

    private RadixSort(Value[][] rows, RowOrder order, Guard guard) {
        this.rows = rows;
        this.order = order;
        this.guard = guard;
    }

    static void sort(List<Value[]> rows, RowOrder order, Guard guard) {
        Value[][] array = rows.toArray(new Value[0][]);
        new RadixSort(array, order, guard).sort(0, array.length, 0, 0);
        for (int i = 0; i < array.length; i++) {
            rows.set(i, array[i]);
        }
    }

    /** Sorts rows that tie in the columns before one, and in so many units of its strings. */
    private void sort(int from, int to, int column, int units) {
        if (to - from < 2 || column == order.columns()) {
            return;
        }
        Value.Kind kind = to - from < FEWEST_ROWS || units == MOST_UNITS ? null : makeKeys(from, to, column, units);
        if (kind == null) {
            compare(from, to, column);
            return;
        }
        guard.pollNow();
        sortByKeys(from, to);
        for (int start = from, end = from + 1; start < to; start = end++) {
            while (end < to && keys[end] == keys[start]) {
                end++;
            }
            long key = order.isDescending(column) ? ~keys[start] : keys[start];
            if (end - start == 1) {
                continue;
            }
            // A moment's key has only its second, and the greatest integer's is null's.
            if (kind == Value.Kind.DATE_TIME || (key == NULL_KEY && kind != Value.Kind.NULL)) {
                compare(start, end, column);
            } else if (kind == Value.Kind.STRING && key % (1 << UNIT_BITS) != 0) {
                sort(start, end, column, units + UNITS_PER_KEY);
            } else {
                sort(start, end, column + 1, 0);
            }
        }
    }

    private void compare(int from, int to, int column) {
        Arrays.sort(rows, from, to, (one, other) -> {
            guard.poll();
            return order.compareFrom(column, one, other);
        });
    }

    /** Gives the kind of the values that are not null, or null if they have no keys. */
    private Value.@Nullable Kind makeKeys(int from, int to, int column, int units) {
        if (keys.length == 0) {
            keys = new long[rows.length];
            spareKeys = new long[rows.length];
            places = new int[rows.length];
            sparePlaces = new int[rows.length];
        }
        Value.Kind kind = Value.Kind.NULL;
        for (int i = from; i < to; i++) {
            Value value = order.value(rows[i], column);
            long key = NULL_KEY;
            if (!value.isNull()) {
                if (kind != Value.Kind.NULL && kind != value.kind()) {
                    return null;
                }
                kind = value.kind();
                switch (kind) {
                    case INTEGER -> key = ((IntegerValue) value).value();
                    case FLOAT -> key = keyOf(((FloatValue) value).value());
                    case STRING -> key = keyOf(((StringValue) value).value(), units);
                    case NODE, RELATIONSHIP -> key = ((EntityValue) value).id();
                    case DATE -> key = ((DateValue) value).value().toEpochDay();
                    case DATE_TIME -> key = ((DateTimeValue) value).value().toEpochSecond();
                    default -> {
                        return null;
                    }
                }
            }
            keys[i] = order.isDescending(column) ? ~key : key;
        }
        return kind;
    }

    /** In the order of {@link Double#compare}. */
    private static long keyOf(double real) {
        long bits = Double.doubleToLongBits(real);
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    /** In the order of code points, in which surrogates come after all other units. */
    private static long keyOf(String text, int first) {
        long key = 0;
        for (int i = first; i < first + UNITS_PER_KEY; i++) {
            int unit = i < text.length() ? text.charAt(i) : -1;
            key = (key << UNIT_BITS) | (unit >= 0 && Character.isSurrogate((char) unit) ? unit + 0x2801 : unit + 1);
        }
        return key;
    }

    /** Least significant digit first, and only as many digits as the keys' range has. */
    private void sortByKeys(int from, int to) {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        boolean isSorted = true;
        for (int i = from; i < to; i++) {
            isSorted &= keys[i] >= most;
            least = Math.min(least, keys[i]);
            most = Math.max(most, keys[i]);
            places[i] = i - from;
        }
        if (isSorted) {
            return;
        }
        int[] starts = new int[1 << DIGIT_BITS];
        for (int shift = 0; shift < Long.SIZE && (most - least) >>> shift != 0; shift += DIGIT_BITS) {
            distribute(from, to, least, shift, starts);
        }
        Value[][] unsorted = Arrays.copyOfRange(rows, from, to);
        for (int i = from; i < to; i++) {
            rows[i] = unsorted[places[i]];
        }
    }

    private void distribute(int from, int to, long least, int shift, int[] starts) {
        int mask = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int i = from; i < to; i++) {
            starts[(int) ((keys[i] - least) >>> shift) & mask]++;
        }
        for (int digit = 0, start = from; digit < starts.length; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int place = starts[(int) ((keys[i] - least) >>> shift) & mask]++;
            spareKeys[place] = keys[i];
            sparePlaces[place] = places[i];
        }
        System.arraycopy(spareKeys, from, keys, from, to - from);
        System.arraycopy(sparePlaces, from, places, from, to - from);
    }
}
