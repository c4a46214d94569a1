package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** Gives each row the nodes that trails from its node reach, breadth first and each once. */
public final class Reaching implements RowMatcher {
    private static final long SEEN_BYTES = 32;

    /** Up to here, searching the nodes reached is faster than hashing them. */
    private static final int SEARCHED = 16;

    private final MatchStep.Reach reach;
    private final Link link;
    private final int from;
    private final int to;

    public Reaching(MatchStep.Reach reach, Compilation compilation) {
        this.reach = reach;
        this.link = new Link("", reach.direction(), reach.types());
        this.from = compilation.slot(reach.from());
        this.to = compilation.slot(reach.to());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Neighbourhood neighbourhood = new Neighbourhood(arguments.execution().graph(), reach.max());
        Search search = new Search(neighbourhood, arguments.execution());
        return new Fanout(Entities.havingNodes(input, from), arguments, batch -> {
            if (batch.size() > 1) {
                neighbourhood.expectAtStart(Entities.nodes(batch, from));
            }
            return index -> search.apply(batch.get(index));
        });
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        return new Search(new Neighbourhood(execution.graph(), 0), execution);
    }

    /** The nodes at each distance in turn. */
    private final class Search implements Function<Value[], Matches>, Matches {
        private static final int MOST_EXPANDED_SINGLY = 64;

        private final Neighbourhood neighbourhood;
        private final Execution execution;
        private final Topology.@Nullable Adjacency adjacency;
        private final LongArrayList reached = new LongArrayList();
        private final LongArrayList neighbours = new LongArrayList();
        private final LongArrayList unread = new LongArrayList();
        private @Nullable IdSet seen;

        /** Handles that load their data together, for the last level; null where each is made as it is given. */
        private @Nullable List<NodeValue> handles;

        private Value[] row = {};
        private int levelStart;
        private int given;
        private int depth;
        private boolean startIsOpen;

        Search(Neighbourhood neighbourhood, Execution execution) {
            this.neighbourhood = neighbourhood;
            this.execution = execution;
            this.adjacency = execution.adjacency(link.direction(), link.types()).orElse(null);
        }

        @Override
        public Matches apply(Value[] next) {
            NodeValue start = Entities.node(next, from);
            if (start == null) {
                return Matches.NONE;
            }
            row = next;
            reached.clear();
            seen = null;
            levelStart = 0;
            depth = 0;
            // Without a direction, stepping back to the start proves no cycle: it may be the same relationship again.
            startIsOpen = reach.min() == 0 || reach.direction() == Direction.BOTH;
            if (startIsOpen) {
                reached.add(start.id());
            }
            given = reached.size();
            return this;
        }

        @Override
        public boolean next() {
            if (startIsOpen && reach.min() == 0) {
                return giveStart(true);
            }
            if (given == reached.size() && depth < reach.max() && (depth == 0 || levelStart < given)) {
                grow();
            }
            if (given < reached.size()) {
                row[to] = handles == null
                        ? execution.graph().nodeHandle(reached.get(given))
                        : handles.get(given - levelStart);
                given++;
                return true;
            }
            return giveStart(startIsOpen
                    && Cycles.passThrough((NodeValue) row[from], link, reach.max(), neighbourhood, execution));
        }

        private boolean giveStart(boolean isReached) {
            startIsOpen = false;
            row[to] = row[from];
            return isReached;
        }

        private void grow() {
            long[] frontier = depth == 0 ? new long[] {((NodeValue) row[from]).id()} : lastLevel();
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
            depth++;
            handles = adjacency == null ? execution.graph().nodeHandles(lastLevel()) : null;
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
}
