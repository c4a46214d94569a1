package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;

/** The nodes around one end of a {@link BidirectionalSearch}, by their distance. Searches that share the end share it. */
final class SearchSide {
    static final int UNSEEN = -1;

    /** With more relationships than this, it pays to look for a way around listing them. */
    static final int HUB_DEGREE = 4096;

    /** What asking whether two nodes are connected costs, in relationships listed. */
    static final int PROBE_COST = 16;

    private static final long SEEN_BYTES = 32;

    private final Direction direction;
    private final List<String> types;
    private final Execution execution;
    private final LongIntHashMap depths = new LongIntHashMap();
    private final List<long[]> levels = new ArrayList<>();

    /** The neighbours of the last level. Those at which a search ends become a level only if another one goes on. */
    private long @Nullable [] beyond;

    private long frontierDegree = -1;
    private int searches;

    SearchSide(long origin, Direction direction, List<String> types, Execution execution) {
        this.direction = direction;
        this.types = types;
        this.execution = execution;
        depths.put(origin, 0);
        levels.add(new long[] {origin});
    }

    long origin() {
        return levels.get(0)[0];
    }

    void beginSearch() {
        searches++;
        settle();
    }

    /** That of the last level. */
    int depth() {
        return levels.size() - 1;
    }

    int depthOf(long node) {
        return depths.getOrDefault(node, UNSEEN);
    }

    boolean isExhausted() {
        return frontier().length == 0;
    }

    /** Goes one step further, and gives at most so many of the new nodes that another side has seen. */
    long[] grow(SearchSide other, int most) {
        long[] nodes = execution.graph().neighbours(frontier(), direction, types);
        LongArrayList met = new LongArrayList();
        for (int i = 0; i < nodes.length && met.size() < most; i++) {
            if (other.depths.containsKey(nodes[i])) {
                met.add(nodes[i]);
            }
        }
        beyond = nodes;
        if (met.isEmpty()) {
            settle();
        }
        return met.toArray();
    }

    /** At most so many of the nodes at a depth from which this side came to some at the next. */
    long[] predecessors(long[] nodes, int depth, int most) {
        long[] level = levels.get(depth);
        if (level.length == 1) {
            return level;
        }
        long[] candidates = towards(level, nodes);
        LongArrayList found = new LongArrayList();
        for (int i = 0; i < candidates.length && found.size() < most; i++) {
            if (depthOf(candidates[i]) == depth) {
                found.add(candidates[i]);
            }
        }
        return found.toArray();
    }

    /**
     * This one or another, whichever has fewer nodes to go on from or has gone less far, unless it has come to a hub. A side
     * that has served many searches is likely to serve as many more, which share the cost.
     */
    SearchSide orCheaper(SearchSide other) {
        int order = Long.compare((long) frontier().length * other.searches, (long) other.frontier().length * searches);
        boolean isSmaller = order == 0 ? depth() <= other.depth() : order < 0;
        SearchSide smaller = isSmaller ? this : other;
        SearchSide larger = isSmaller ? other : this;
        long degree = smaller.frontierDegree() / smaller.searches;
        return degree > Math.max(HUB_DEGREE, larger.frontier().length)
                        && larger.frontierDegree() / larger.searches < degree
                ? larger
                : smaller;
    }

    private long[] frontier() {
        return levels.get(depth());
    }

    private void settle() {
        long[] nodes = beyond;
        if (nodes == null) {
            return;
        }
        execution.guard().require(SEEN_BYTES * (depths.size() + nodes.length));
        depths.ensureCapacity(depths.size() + nodes.length);
        LongArrayList fresh = new LongArrayList(nodes.length);
        for (long node : nodes) {
            if (depths.putIfAbsent(node, levels.size())) {
                fresh.add(node);
            }
        }
        levels.add(fresh.toArray());
        beyond = null;
        frontierDegree = -1;
    }

    /** At least those of some candidates from which a step leads to one of some nodes, each once. */
    private long[] towards(long[] candidates, long[] nodes) {
        Graph graph = execution.graph();
        Direction back = direction.reversed();
        if (knownDegree(nodes, back) <= Math.max(HUB_DEGREE, (long) PROBE_COST * nodes.length * candidates.length)) {
            return graph.neighbours(nodes, back, types);
        }
        List<NodeValue> others = graph.nodeHandles(candidates);
        return graph.nodeHandles(nodes).stream()
                .flatMap(node -> graph.connect(Collections.nCopies(others.size(), node), others, back, types).stream()
                        .filter(steps -> !steps.isEmpty())
                        .map(steps -> steps.get(0).otherEnd(node)))
                .mapToLong(NodeValue::id)
                .distinct()
                .toArray();
    }

    private long frontierDegree() {
        frontierDegree = frontierDegree < 0 ? knownDegree(frontier(), direction) : frontierDegree;
        return frontierDegree;
    }

    /** The relationships of some nodes together; 0 where counting them would cost as much as listing them. */
    private long knownDegree(long[] nodes, Direction way) {
        Graph graph = execution.graph();
        return graph.isInMemory()
                ? Arrays.stream(graph.degrees(graph.nodeHandles(nodes), way, types))
                        .sum()
                : 0;
    }
}
