package org.ontograph.cypher.runtime.match;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Topology;

/**
 * Counts the relationships between one end of a pair and the other. While that end stays the same node, its neighbours
 * are kept at hand, from the point where copying them costs less than the searches have.
 */
final class RepeatedEnd {
    private static final int FEWEST_REPEATS = 3;
    private static final int NEIGHBOURS_PER_SEARCH = 64;

    private final Supplier<Topology.Adjacency> source;
    private final LongArrayList neighbours = new LongArrayList();
    private Topology.@Nullable Adjacency adjacency;
    private long node;
    private long repeats;
    private long repeatsThatPay = Long.MAX_VALUE;

    RepeatedEnd(Supplier<Topology.Adjacency> source) {
        this.source = source;
    }

    /** Notes the next pair's node at this end, and tells whether {@link #multiplicity} can answer for it. */
    boolean covers(long next) {
        if (next != node) {
            node = next;
            repeats = 0;
            repeatsThatPay = Long.MAX_VALUE;
        }
        if (++repeats == FEWEST_REPEATS) {
            adjacency = adjacency == null ? source.get() : adjacency;
            repeatsThatPay = FEWEST_REPEATS + adjacency.degree(node) / NEIGHBOURS_PER_SEARCH;
        }
        if (repeats == repeatsThatPay) {
            requireNonNull(adjacency).neighbours(node, neighbours);
        }
        return repeats >= repeatsThatPay;
    }

    long multiplicity(long other) {
        long[] sorted = neighbours.buffer;
        int found = Arrays.binarySearch(sorted, 0, neighbours.size(), other);
        if (found < 0) {
            return 0;
        }
        int first = found;
        int last = found;
        while (first > 0 && sorted[first - 1] == other) {
            first--;
        }
        while (last + 1 < neighbours.size() && sorted[last + 1] == other) {
            last++;
        }
        return last - first + 1L;
    }
}
