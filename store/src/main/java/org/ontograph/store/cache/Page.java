package org.ontograph.store.cache;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The nodes, or the relationships, of a range of ids. */
final class Page {
    static final int BITS = 10;
    static final int SIZE = 1 << BITS;
    static final int MASK = SIZE - 1;
    static final Page EMPTY = new Page(new char[SIZE], new int[0], Map.of());

    /** A column takes its room however few entities have its key. */
    private static final int MOST_COLUMNS = 1024;

    private final char[] names;

    /** Source and target, side by side; empty for nodes. */
    private final int[] ends;

    private final Map<String, Column> columns;

    /** The different numbers in {@link #names}, and how often each is there. */
    private final char[] distinctNames;

    private final int[] nameCounts;

    private Page(char[] names, int[] ends, Map<String, Column> columns) {
        this.names = names;
        this.ends = ends;
        this.columns = columns;
        char[] sorted = names.clone();
        Arrays.sort(sorted);
        int[] counts = new int[SIZE];
        int distinct = 0;
        for (char name : sorted) {
            if (distinct == 0 || sorted[distinct - 1] != name) {
                sorted[distinct++] = name;
            }
            counts[distinct - 1]++;
        }
        distinctNames = Arrays.copyOf(sorted, distinct);
        nameCounts = Arrays.copyOf(counts, distinct);
    }

    char name(int offset) {
        return names[offset];
    }

    int source(int offset) {
        return ends[2 * offset];
    }

    int target(int offset) {
        return ends[2 * offset + 1];
    }

    Value property(int offset, String key) {
        Column column = columns.get(key);
        return column == null ? NullValue.NULL : column.get(offset);
    }

    Map<String, Column> columns() {
        return columns;
    }

    /** How many entities have one of the wanted names. */
    int count(boolean[] wanted) {
        int count = 0;
        for (int i = 0; i < distinctNames.length; i++) {
            count += wanted[distinctNames[i]] ? nameCounts[i] : 0;
        }
        return count;
    }

    /** Adds to the count of each name, or takes from it. */
    void tally(int[] counts, int sign) {
        for (int i = 0; i < distinctNames.length; i++) {
            counts[distinctNames[i]] += sign * nameCounts[i];
        }
    }

    long bytes() {
        long bytes = (long) Character.BYTES * SIZE + (long) Integer.BYTES * ends.length;
        for (Column column : columns.values()) {
            bytes += column.bytes();
        }
        return bytes;
    }

    /** Makes the page that follows this one. It unpacks only the columns in which a value differs. */
    final class Editor {
        private final char[] newNames = names.clone();
        private final int[] newEnds;
        private final Map<String, Value[]> unpacked = new HashMap<>();

        Editor(boolean relationships) {
            newEnds = Arrays.copyOf(ends, relationships ? 2 * SIZE : 0);
        }

        void put(Row row) {
            int offset = row.id() & MASK;
            if (newNames[offset] != Names.ABSENT) {
                Set<String> lost = new HashSet<>(columns.keySet());
                lost.addAll(unpacked.keySet());
                lost.removeAll(row.properties().keySet());
                lost.forEach(key -> set(offset, key, NullValue.NULL));
            }
            newNames[offset] = row.name();
            if (newEnds.length > 0) {
                newEnds[2 * offset] = row.source();
                newEnds[2 * offset + 1] = row.target();
            }
            row.properties().forEach((key, value) -> set(offset, key, value));
        }

        Page finish() {
            Map<String, Column> packed = new HashMap<>(columns);
            unpacked.forEach((key, values) -> packed.compute(key, (same, old) -> Column.of(values)));
            return new Page(newNames, newEnds, packed);
        }

        private void set(int offset, String key, Value value) {
            Value[] values = unpacked.get(key);
            if (values == null) {
                if (isIdentical(property(offset, key), value)) {
                    return;
                }
                if (unpacked.size() == MOST_COLUMNS) {
                    throw new Unfit("too many property keys");
                }
                values = new Value[SIZE];
                Column column = columns.get(key);
                Arrays.setAll(values, i -> column == null ? NullValue.NULL : column.get(i));
                unpacked.put(key.intern(), values);
            }
            values[offset] = value;
        }

        /** Equal floats, or lists, may still differ: in the sign of a zero, or as 1 does from 1.0. */
        private boolean isIdentical(Value old, Value value) {
            if (old instanceof FloatValue one && value instanceof FloatValue other) {
                return Double.compare(one.value(), other.value()) == 0;
            }
            return old.kind() == value.kind()
                    && (old.isNull() || old instanceof StringValue || old instanceof IntegerValue)
                    && old.equals(value);
        }
    }
}
