package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.IdSet;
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
        Execution execution = arguments.execution();
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), reach.max());
        return new Fanout(Entities.havingNodes(input, from), arguments, batch -> {
            List<NodeValue> starts = Entities.nodes(batch, from);
            if (starts.size() > 1) {
                neighbourhood.expectAtStart(starts);
            }
            return index -> Matches.of(new Levels(starts.get(index), neighbourhood, execution), batch.get(index), to);
        });
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), 0);
        return row -> {
            NodeValue start = Entities.node(row, from);
            return start == null ? Matches.NONE : Matches.of(new Levels(start, neighbourhood, execution), row, to);
        };
    }

    /** The nodes at each distance in turn. */
    private final class Levels implements Cursor<NodeValue> {
        private final NodeValue start;
        private final Neighbourhood neighbourhood;
        private final Execution execution;
        private final IdSet seen = new IdSet();
        private long reached;
        private long[] frontier;
        private int depth;
        private boolean startIsOpen;

        Levels(NodeValue start, Neighbourhood neighbourhood, Execution execution) {
            this.start = start;
            this.neighbourhood = neighbourhood;
            this.execution = execution;
            this.frontier = new long[] {start.id()};
            // Without a direction, stepping back to the start proves no cycle: it may be the same relationship again.
            this.startIsOpen = reach.min() == 0 || reach.direction() == Direction.BOTH;
            if (startIsOpen) {
                seen.add(start.id());
            }
        }

        @Override
        public List<NodeValue> next() {
            if (startIsOpen && reach.min() == 0) {
                startIsOpen = false;
                return List.of(start);
            }
            if (depth < reach.max() && frontier.length > 0) {
                frontier = unseen(neighbourhood.neighbours(frontier, link, depth++));
                if (frontier.length > 0) {
                    return execution.graph().nodeHandles(frontier);
                }
            }
            boolean returns = startIsOpen && Cycles.passThrough(start, link, reach.max(), neighbourhood, execution);
            startIsOpen = false;
            return returns ? List.of(start) : List.of();
        }

        private long[] unseen(long[] nodes) {
            execution.guard().require(SEEN_BYTES * (reached + nodes.length));
            LongArrayList fresh = new LongArrayList(nodes.length);
            for (long node : nodes) {
                if (seen.add(node)) {
                    fresh.add(node);
                }
            }
            reached += fresh.size();
            return fresh.toArray();
        }
    }
}
