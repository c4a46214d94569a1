package org.ontograph.cypher.runtime.flow;

import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/**
 * What a plan reads of its argument row. Two are equal only if no plan could tell them apart, so 1 and 1.0 differ, and
 * comparing never goes through a list.
 */
public final class ImportedValues {
    private final Value[] values;
    private final int hash;

    public ImportedValues(Value[] row, int[] slots) {
        values = new Value[slots.length];
        int mixed = 0;
        for (int i = 0; i < slots.length; i++) {
            Value value = Evaluator.read(row, slots[i]);
            values[i] = value;
            mixed = 92_821 * mixed + (isComparedByValue(value) ? value.hashCode() : System.identityHashCode(value));
        }
        hash = mixed;
    }

    /** What keeping it takes. */
    public long footprint() {
        long bytes = Footprint.ofList(values.length);
        for (Value value : values) {
            bytes += Footprint.of(value);
        }
        return bytes;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(Object other) {
        if (!(other instanceof ImportedValues that) || hash != that.hash) {
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            Value one = values[i];
            Value another = that.values[i];
            if (one != another && !(isComparedByValue(one) && one.kind() == another.kind() && one.equals(another))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static boolean isComparedByValue(Value value) {
        return value instanceof IntegerValue
                || value instanceof StringValue
                || (value instanceof EntityValue entity && entity.id() >= 0);
    }
}
