package org.ontograph.cypher.runtime.path;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.Segment;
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

/** Gives each row every trail that a segment matches from its node. */
public final class Repeating implements RowMatcher {
    private final int from;
    private final CompiledRoute route;
    private final int to;
    private final Segment segment;

    public Repeating(MatchStep.Repeat repeat, Compilation compilation) {
        List<Route.Stop> stops =
                List.of(new Route.Stop(repeat.from(), List.of()), new Route.Stop(repeat.to(), List.of()));
        from = compilation.slot(repeat.from());
        to = compilation.slot(repeat.to());
        segment = repeat.segment();
        route = new CompiledRoute(new Route(stops, List.of(repeat.segment())), false, compilation);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), route.longest());
        return new Fanout(Entities.havingNodes(input, from), arguments, batch -> {
            List<NodeValue> starts = Entities.nodes(batch, from);
            neighbourhood.expectAtStart(starts);
            return index -> new TrailEnumerator(
                    route, starts.get(index), batch.get(index), neighbourhood, TrailEnumerator.Pruning.NONE, execution);
        });
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        Link link = segment.links().get(0);
        Optional<Topology.Adjacency> adjacency = execution.adjacency(link.direction(), link.types());
        if (adjacency.isPresent()
                && segment.mode() == PathPattern.Mode.TRAIL
                && segment.links().size() == 1
                && segment.conditions().isEmpty()
                && segment.lists().equals(Segment.Lists.NONE)) {
            return new TrailEnds(adjacency.get(), segment.rounds(), from, to, execution);
        }
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), 0);
        return row -> {
            NodeValue start = Entities.node(row, from);
            return start == null
                    ? Matches.NONE
                    : new TrailEnumerator(route, start, row, neighbourhood, TrailEnumerator.Pruning.NONE, execution);
        };
    }
}
