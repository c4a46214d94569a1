package org.ontograph.cypher.runtime.path;

import java.util.List;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.NodeValue;

/** Gives each row every trail that a segment matches from its node. */
public final class Repeating implements Operator {
    private final int from;
    private final CompiledRoute route;

    public Repeating(MatchStep.Repeat repeat, Compilation compilation) {
        List<Route.Stop> stops =
                List.of(new Route.Stop(repeat.from(), List.of()), new Route.Stop(repeat.to(), List.of()));
        from = compilation.slot(repeat.from());
        route = new CompiledRoute(new Route(stops, List.of(repeat.segment())), compilation);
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
}
