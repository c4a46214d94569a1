package org.ontograph.cypher.runtime.group;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.spill.SpillBudget;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Finds the first row with each key: at once while the keys fit in memory, and the rest at the end, still in their order. */
final class Deduplicator {
    private static final long ID_BYTES = 16;

    private final int[] keys;
    private final int depth;
    private final Arguments arguments;
    private final SpillBudget budget;
    private KeyTable table;

    /** The keys that are a single node. */
    private IdSet nodes = new IdSet();

    private @Nullable SpilledPartitions overflow;

    /** @param depth how often its rows have overflowed before */
    Deduplicator(int[] keys, int depth, Arguments arguments) {
        this.keys = keys;
        this.depth = depth;
        this.arguments = arguments;
        budget = new SpillBudget(arguments);
        table = new KeyTable(keys, depth);
    }

    /** Whether the row is known to be the first with its key. It stays the caller's. */
    boolean add(Value[] row) {
        if (keys.length == 1 && row[keys[0]] instanceof NodeValue node) {
            if (overflow == null) {
                return nodes.add(node.id()) && hold(ID_BYTES);
            } else if (nodes.contains(node.id())) {
                return false;
            }
        }
        if (table.find(row) >= 0) {
            return false;
        } else if (overflow == null) {
            return hold(table.add(row));
        }
        overflow.add(row, table.hash());
        return false;
    }

    List<Value[]> firstOf(List<Value[]> batch) {
        List<Value[]> kept = new ArrayList<>();
        for (Value[] row : batch) {
            if (add(row)) {
                kept.add(row);
            }
        }
        return kept;
    }

    boolean hasOverflowed() {
        return overflow != null;
    }

    /** Gives its memory back, and the first rows of which {@link #add} could not tell. */
    Rows finish() {
        budget.release();
        if (overflow == null) {
            return List::of;
        }
        table = new KeyTable(keys, depth);
        nodes = new IdSet();
        return overflow.reduce(partition -> {
            Deduplicator deeper = new Deduplicator(keys, depth + 1, arguments);
            return partition.map(deeper::firstOf).followedBy(Rows.deferred(deeper::finish));
        });
    }

    private boolean hold(long bytes) {
        budget.reserve(bytes);
        if (budget.isSpent()) {
            overflow = new SpilledPartitions(arguments);
        }
        return true;
    }
}
