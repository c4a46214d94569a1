package org.ontograph.cypher.runtime.path;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;

/** Finds the ids of the nodes that trails from a node reach, breadth first and each once. It serves one start after another. */
final class ReachSearch {
    private static final long SEEN_BYTES = 32;
    private static final int MOST_EXPANDED_SINGLY = 64;

    /** Up to here, searching the nodes reached is faster than hashing them. */
    private static final int SEARCHED = 16;

    private final MatchStep.Reach reach;
    private final Link link;
    private final Neighbourhood neighbourhood;
    private final Execution execution;
    private final Topology.@Nullable Adjacency adjacency;
    private final LongArrayList reached = new LongArrayList();
    private final LongArrayList neighbours = new LongArrayList();
    private final LongArrayList unread = new LongArrayList();
    private @Nullable NodeValue start;
    private @Nullable IdSet seen;

    /** Null unless the graph does the search itself. */
    private @Nullable Supplier<long[]> levels;

    private long givenByGraph;
    private int levelStart;
    private int depth;

    ReachSearch(MatchStep.Reach reach, Neighbourhood neighbourhood, Execution execution) {
        this.reach = reach;
        this.link = new Link("", reach.direction(), reach.types());
        this.neighbourhood = neighbourhood;
        this.execution = execution;
        this.adjacency = execution.adjacency(link.direction(), link.types()).orElse(null);
    }

    void begin(NodeValue node) {
        start = node;
        reached.clear();
        seen = null;
        depth = 0;
        if (keepsStartApart()) {
            reached.add(node.id());
        }
        levelStart = reached.size();
        givenByGraph = 0;
        levels = adjacency != null
                ? null
                : execution
                        .graph()
                        .levels(node, !keepsStartApart(), link.direction(), link.types())
                        .orElse(null);
    }

    boolean isInMemory() {
        return adjacency != null;
    }

    /** The nodes at the next distance; none at the end. */
    long[] nextLevel() {
        if (depth == reach.max()) {
            return new long[0];
        }
        long[] level = levels != null ? withinMemoryLimit(levels.get()) : expandLastLevel();
        depth = level.length == 0 ? reach.max() : depth + 1;
        return level;
    }

    private long[] withinMemoryLimit(long[] level) {
        givenByGraph += level.length;
        execution.guard().require(SEEN_BYTES * (reached.size() + givenByGraph));
        return level;
    }

    private long[] expandLastLevel() {
        long[] frontier = depth == 0 ? new long[] {requireNonNull(start).id()} : lastLevel();
        levelStart = reached.size();
        if (adjacency != null && frontier.length <= MOST_EXPANDED_SINGLY) {
            for (long node : frontier) {
                adjacency.relationships(node, neighbours, unread);
                visit(neighbours.buffer, neighbours.size());
            }
        } else {
            long[] found = neighbourhood.neighbours(frontier, link, depth);
            visit(found, found.length);
        }
        return lastLevel();
    }

    /** Whether the start is reached though no level has it. */
    boolean reachesStart() {
        return reach.min() == 0
                || (keepsStartApart()
                        && Cycles.passThrough(requireNonNull(start), link, reach.max(), neighbourhood, execution));
    }

    /** Without a direction, stepping back to the start proves no cycle: it may be the same relationship again. */
    private boolean keepsStartApart() {
        return reach.min() == 0 || reach.direction() == Direction.BOTH;
    }

    private long[] lastLevel() {
        return Arrays.copyOfRange(reached.buffer, levelStart, reached.size());
    }

    private void visit(long[] nodes, int count) {
        execution.guard().require(SEEN_BYTES * (reached.size() + count));
        for (int i = 0; i < count; i++) {
            if (seen == null && reached.size() == SEARCHED) {
                seen = new IdSet();
                Arrays.stream(reached.buffer, 0, SEARCHED).forEach(seen::add);
            }
            if (seen == null ? !reached.contains(nodes[i]) : seen.add(nodes[i])) {
                reached.add(nodes[i]);
            }
        }
    }
}
