package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;

/** Searches from two different nodes towards each other, to find which nodes lie on the shortest paths between them. */
final class BidirectionalSearch implements TrailEnumerator.Pruning {
    private static final long SEEN_BYTES = 32;

    private final Link link;
    private final Execution execution;
    private final Side forwards;
    private final Side backwards;
    private final LongIntHashMap positions = new LongIntHashMap();
    private int length;

    private final class Side {
        final Direction direction;
        final LongIntHashMap depths = new LongIntHashMap();
        long[] frontier;
        int depth;

        Side(NodeValue origin, Direction direction) {
            this.direction = direction;
            this.frontier = new long[] {origin.id()};
            depths.put(origin.id(), 0);
        }

        /** Goes one step further, and gives the new nodes that the other side has seen. */
        long[] grow(Side other) {
            long[] nodes = execution.graph().neighbours(frontier, direction, link.types());
            depth++;
            long[] met = Arrays.stream(nodes).filter(other.depths::containsKey).toArray();
            if (met.length == 0) {
                execution.guard().require(SEEN_BYTES * (depths.size() + nodes.length));
                depths.ensureCapacity(depths.size() + nodes.length);
                LongArrayList fresh = new LongArrayList(nodes.length);
                for (long node : nodes) {
                    if (depths.putIfAbsent(node, depth)) {
                        fresh.add(node);
                    }
                }
                frontier = fresh.toArray();
            }
            return met;
        }

        /** Marks the nodes by which this side came to some at its last depth. */
        void retrace(long[] met, int most, IntUnaryOperator positionAt) {
            long[] level = met;
            for (int at = depth - 1; at >= 0; at--) {
                int wanted = at;
                level = Arrays.stream(execution.graph().neighbours(level, direction.reversed(), link.types()))
                        .filter(node -> depths.getOrDefault(node, -1) == wanted)
                        .limit(most)
                        .toArray();
                Arrays.stream(level).forEach(node -> positions.put(node, positionAt.applyAsInt(wanted)));
            }
        }
    }

    BidirectionalSearch(NodeValue source, NodeValue target, Link link, Execution execution) {
        this.link = link;
        this.execution = execution;
        this.forwards = new Side(source, link.direction());
        this.backwards = new Side(target, link.direction().reversed());
    }

    /**
     * Whether the sides meet within so many steps.
     *
     * @param onePath whether the nodes of a single path are enough
     */
    boolean search(long longest, boolean onePath) {
        int most = onePath ? 1 : Integer.MAX_VALUE;
        while (length < longest && forwards.frontier.length > 0 && backwards.frontier.length > 0) {
            execution.guard().poll();
            length++;
            long[] met = forwards.frontier.length <= backwards.frontier.length
                    ? forwards.grow(backwards)
                    : backwards.grow(forwards);
            if (met.length > 0) {
                long[] kept = Arrays.copyOf(met, Math.min(most, met.length));
                Arrays.stream(kept).forEach(node -> positions.put(node, forwards.depth));
                forwards.retrace(kept, most, depth -> depth);
                backwards.retrace(kept, most, depth -> length - depth);
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean allows(NodeValue node, int segment, int link, int steps) {
        return positions.getOrDefault(node.id(), -1) == steps;
    }

    @Override
    public boolean accepts(NodeValue end, int steps) {
        return steps == length;
    }
}
