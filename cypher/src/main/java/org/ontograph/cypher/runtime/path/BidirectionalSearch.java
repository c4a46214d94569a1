package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Searches from two different nodes towards each other, to find which nodes lie on the shortest paths between them. */
final class BidirectionalSearch implements TrailEnumerator.Pruning {
    private static final long SEEN_BYTES = 32;

    /** With more relationships than this, it pays to look for a way around listing them. */
    private static final int HUB_DEGREE = 4096;

    /** What asking whether two nodes are connected costs, in relationships listed. */
    private static final int PROBE_COST = 16;

    private final Link link;
    private final Execution execution;
    private final Side forwards;
    private final Side backwards;
    private final LongIntHashMap positions = new LongIntHashMap();
    private int length;

    private final class Side {
        final Direction direction;
        final LongIntHashMap depths = new LongIntHashMap();
        final List<long[]> levels = new ArrayList<>();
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
            levels.add(frontier);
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
                level = Arrays.stream(towards(levels.get(at), level, direction.reversed()))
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
            long[] met = cheaperSide().equals(forwards) ? forwards.grow(backwards) : backwards.grow(forwards);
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
    public List<RelationshipValue> narrow(NodeValue from, List<RelationshipValue> steps, int taken) {
        if (steps.size() <= Math.max(HUB_DEGREE, (long) PROBE_COST * positions.size())) {
            return steps;
        }
        long[] next = Arrays.stream(positions.keys().toArray())
                .filter(node -> positions.get(node) == taken + 1)
                .sorted()
                .toArray();
        return between(from, next, link.direction()).flatMap(List::stream).toList();
    }

    @Override
    public boolean accepts(NodeValue end, int steps) {
        return steps == length;
    }

    /** The one with fewer nodes, or that has gone less far, unless it has come to a hub. */
    private Side cheaperSide() {
        int order = forwards.frontier.length == backwards.frontier.length
                ? Integer.compare(forwards.depth, backwards.depth)
                : Integer.compare(forwards.frontier.length, backwards.frontier.length);
        Side smaller = order <= 0 ? forwards : backwards;
        Side larger = order <= 0 ? backwards : forwards;
        long degree = knownDegree(smaller.frontier, smaller.direction);
        return degree > Math.max(HUB_DEGREE, larger.frontier.length)
                        && knownDegree(larger.frontier, larger.direction) < degree
                ? larger
                : smaller;
    }

    /** At least those of some candidates that are neighbours of some nodes, each once. */
    private long[] towards(long[] candidates, long[] nodes, Direction direction) {
        if (knownDegree(nodes, direction)
                <= Math.max(HUB_DEGREE, (long) PROBE_COST * nodes.length * candidates.length)) {
            return execution.graph().neighbours(nodes, direction, link.types());
        }
        return execution.graph().nodeHandles(nodes).stream()
                .flatMap(node -> between(node, candidates, direction)
                        .filter(steps -> !steps.isEmpty())
                        .map(steps -> steps.get(0).otherEnd(node)))
                .mapToLong(NodeValue::id)
                .distinct()
                .toArray();
    }

    private Stream<List<RelationshipValue>> between(NodeValue node, long[] others, Direction direction) {
        Graph graph = execution.graph();
        return graph
                .connect(Collections.nCopies(others.length, node), graph.nodeHandles(others), direction, link.types())
                .stream();
    }

    /** The relationships of some nodes together; 0 where counting them would cost as much as listing them. */
    private long knownDegree(long[] nodes, Direction direction) {
        Graph graph = execution.graph();
        return graph.isInMemory()
                ? Arrays.stream(graph.degrees(graph.nodeHandles(nodes), direction, link.types()))
                        .sum()
                : 0;
    }
}
