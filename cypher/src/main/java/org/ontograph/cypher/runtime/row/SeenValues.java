package org.ontograph.cypher.runtime.row;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** The values met so far, up to equivalence. */
final class SeenValues {
    private static final long ID_BYTES = 16;
    private static final long ENTRY_BYTES = 48;

    private final Arguments arguments;
    private final IdSet nodes = new IdSet();
    private final Set<Value> others = new HashSet<>();

    SeenValues(Arguments arguments) {
        this.arguments = arguments;
    }

    /** One value that stands for those in some slots of a row. */
    static Value key(Value[] row, int[] slots) {
        if (slots.length == 1) {
            return Evaluator.read(row, slots[0]);
        }
        Value[] values = new Value[slots.length];
        for (int i = 0; i < slots.length; i++) {
            values[i] = Evaluator.read(row, slots[i]);
        }
        return new ListValue(Arrays.asList(values));
    }

    /** Whether the value is new. */
    boolean add(Value value) {
        boolean isNode = value instanceof NodeValue;
        boolean added = isNode ? nodes.add(((NodeValue) value).id()) : others.add(value);
        if (added) {
            arguments.reserve(isNode ? ID_BYTES : ENTRY_BYTES + Footprint.of(value));
        }
        return added;
    }
}
