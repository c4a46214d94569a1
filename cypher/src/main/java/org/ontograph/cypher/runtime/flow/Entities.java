package org.ontograph.cypher.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Takes from rows the entities that a step starts at. */
public final class Entities {
    private Entities() {}

    /** The node in a slot; Java's null for Cypher's. */
    public static @Nullable NodeValue node(Value[] row, int slot) {
        Value value = Evaluator.read(row, slot);
        if (value instanceof NodeValue node) {
            return node;
        }
        if (value.isNull()) {
            return null;
        }
        throw Types.mismatch("a node", value);
    }

    public static @Nullable RelationshipValue relationship(Value[] row, int slot) {
        Value value = Evaluator.read(row, slot);
        if (value instanceof RelationshipValue relationship) {
            return relationship;
        }
        if (value.isNull()) {
            return null;
        }
        throw Types.mismatch("a relationship", value);
    }

    /** The rows that have a node in each of the slots. */
    public static Rows havingNodes(Rows input, int... slots) {
        return input.map(batch -> {
            List<Value[]> kept = new ArrayList<>(batch.size());
            for (Value[] row : batch) {
                if (hasNodes(row, slots)) {
                    kept.add(row);
                }
            }
            return kept;
        });
    }

    /** The nodes in a slot of rows that all have one. */
    public static List<NodeValue> nodes(List<Value[]> rows, int slot) {
        List<NodeValue> nodes = new ArrayList<>(rows.size());
        for (Value[] row : rows) {
            nodes.add((NodeValue) row[slot]);
        }
        return nodes;
    }

    private static boolean hasNodes(Value[] row, int[] slots) {
        for (int slot : slots) {
            if (node(row, slot) == null) {
                return false;
            }
        }
        return true;
    }
}
