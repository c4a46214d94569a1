package org.ontograph.cypher.runtime.path;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Graph;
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

/** Gives each row the nodes that trails from its node reach, the nearest first and each once. */
public final class Reaching implements RowMatcher {
    private final MatchStep.Reach reach;
    private final int from;
    private final int to;

    public Reaching(MatchStep.Reach reach, Compilation compilation) {
        this.reach = reach;
        this.from = compilation.slot(reach.from());
        this.to = compilation.slot(reach.to());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Neighbourhood neighbourhood = new Neighbourhood(arguments.execution().graph(), reach.max());
        Reached reached = new Reached(neighbourhood, arguments.execution());
        return new Fanout(Entities.havingNodes(input, from), arguments, batch -> {
            if (batch.size() > 1) {
                neighbourhood.expectAtStart(Entities.nodes(batch, from));
            }
            return index -> reached.apply(batch.get(index));
        });
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        return new Reached(new Neighbourhood(execution.graph(), 0), execution);
    }

    private final class Reached implements Function<Value[], Matches>, Matches {
        private final ReachSearch search;
        private final Graph graph;
        private Value[] row = {};
        private long[] level = {};

        /** Handles that load their data together; null where each is made as it is given. */
        private @Nullable List<NodeValue> handles;

        private int given;
        private boolean startIsOpen;

        Reached(Neighbourhood neighbourhood, Execution execution) {
            search = new ReachSearch(reach, neighbourhood, execution);
            graph = execution.graph();
        }

        @Override
        public Matches apply(Value[] next) {
            NodeValue start = Entities.node(next, from);
            if (start == null) {
                return Matches.NONE;
            }
            row = next;
            search.begin(start);
            given = level.length;
            startIsOpen = true;
            return this;
        }

        @Override
        public boolean next() {
            if (startIsOpen && reach.min() == 0) {
                return giveStart();
            }
            if (given == level.length) {
                level = search.nextLevel();
                handles = search.isInMemory() || level.length == 0 ? null : graph.nodeHandles(level);
                given = 0;
            }
            if (given == level.length) {
                return startIsOpen && giveStart();
            }
            row[to] = handles == null ? graph.nodeHandle(level[given]) : handles.get(given);
            given++;
            return true;
        }

        private boolean giveStart() {
            startIsOpen = false;
            row[to] = row[from];
            return search.reachesStart();
        }
    }
}
