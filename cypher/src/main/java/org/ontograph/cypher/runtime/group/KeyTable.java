package org.ontograph.cypher.runtime.group;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/**
 * Numbers the keys of rows in the order in which they are first met, up to equivalence. It hashes openly into flat arrays, in
 * which an integer takes no object.
 */
final class KeyTable {
    private static final int FIRST_CAPACITY = 4;

    /** With the room that doubling leaves unused. */
    private static final long ENTRY_BYTES = 24;

    private static final long CELL_BYTES = 16;

    private final int[] slots;
    private final long seed;

    /** The words of the key that was last looked for. */
    private final long[] sought;

    /** The high half of an entry's hash, and then its number plus 1. */
    private long[] table = new long[2 * FIRST_CAPACITY];

    /** For each column of each key, an integer itself and otherwise a hash. */
    private long[] words;

    /** Null where the word is the value, and empty until there is another. */
    private Value[] values = {};

    private int size;
    private int hash;
    private int free;

    /** @param seed differs between a table and those that take its overflow */
    KeyTable(int[] slots, int seed) {
        this.slots = slots;
        this.seed = BitMixer.mix64(seed + 1L);
        sought = new long[slots.length];
        words = new long[FIRST_CAPACITY * slots.length];
    }

    int size() {
        return size;
    }

    /** Of the key that was last looked for. */
    int hash() {
        return hash;
    }

    /** The number of a row's key; negative if it is new. */
    int find(Value[] row) {
        long mixed = seed;
        for (int column = 0; column < slots.length; column++) {
            sought[column] = wordOf(Evaluator.read(row, slots[column]));
            mixed = BitMixer.mix64(mixed + sought[column]);
        }
        hash = (int) (mixed >>> 32);
        int mask = table.length - 1;
        for (free = hash & mask; table[free] != 0; free = (free + 1) & mask) {
            int number = (int) table[free] - 1;
            if ((int) (table[free] >>> 32) == hash && matches(number, row)) {
                return number;
            }
        }
        return -1;
    }

    /** Adds the key that {@link #find} has just missed, and tells how many bytes that takes. */
    long add(Value[] row) {
        int first = size * slots.length;
        if (first == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        long bytes = ENTRY_BYTES + CELL_BYTES * slots.length;
        for (int column = 0; column < slots.length; column++) {
            words[first + column] = sought[column];
            Value value = Evaluator.read(row, slots[column]);
            if (!(value instanceof IntegerValue)) {
                if (values.length < words.length) {
                    values = Arrays.copyOf(values, words.length);
                }
                values[first + column] = value;
                bytes += Footprint.beside(size == 0 ? null : values[first + column - slots.length], value);
            }
        }
        table[free] = ((long) hash << 32) | ++size;
        if (2 * size > table.length) {
            rehash();
        }
        return bytes;
    }

    /** As it was first met. */
    Value value(int number, int column) {
        int cell = number * slots.length + column;
        return isInteger(cell) ? new IntegerValue(words[cell]) : values[cell];
    }

    private boolean isInteger(int cell) {
        return cell >= values.length || values[cell] == null;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean matches(int number, Value[] row) {
        for (int column = 0, cell = number * slots.length; column < slots.length; column++, cell++) {
            Value value = Evaluator.read(row, slots[column]);
            boolean isSame = words[cell] == sought[column]
                    && (isInteger(cell)
                            ? value instanceof IntegerValue || value.equals(value(number, column))
                            : value == values[cell] || value.equals(values[cell]));
            if (!isSame) {
                return false;
            }
        }
        return true;
    }

    /** The same for equivalent values, such as 1 and 1.0. */
    private static long wordOf(Value value) {
        if (value instanceof IntegerValue integer) {
            return integer.value();
        } else if (value instanceof NodeValue node) {
            return node.id();
        } else if (value instanceof FloatValue real && real.value() == (double) (long) real.value()) {
            return (long) real.value();
        }
        return value.hashCode();
    }

    private void rehash() {
        long[] old = table;
        table = new long[2 * old.length];
        int mask = table.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int place = (int) (entry >>> 32) & mask;
                while (table[place] != 0) {
                    place = (place + 1) & mask;
                }
                table[place] = entry;
            }
        }
    }
}
