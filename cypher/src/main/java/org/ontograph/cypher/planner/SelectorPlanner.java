package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.planner.QueryGraph.Selected;

/** Plans a search for shortest paths: gives each condition that it must heed to the smallest part that can test it. */
final class SelectorPlanner {
    private final QueryGraph graph;
    private final Pipeline pipeline;
    private final Selected selected;
    private final Route route;
    private final boolean into;

    /** @param route the selected route, turned so that its first node is bound */
    SelectorPlanner(QueryGraph graph, Pipeline pipeline, Selected selected, Route route) {
        this.graph = graph;
        this.pipeline = pipeline;
        this.selected = selected;
        this.route = route;
        this.into = pipeline.isBound(route.last());
    }

    MatchStep.Shortest plan() {
        Set<String> own = new HashSet<>(new MatchStep.Shortest(route, into, selected.selector(), List.of()).binds());
        List<Binding> paths = graph.paths().stream()
                .filter(path -> own.containsAll(pipeline.missing(path.value())))
                .toList();
        paths.forEach(path -> own.add(path.variable()));
        List<Expression> heeded = graph.conditions().stream()
                .filter(condition -> isHeeded(condition, own))
                .collect(Collectors.toCollection(ArrayList::new));
        graph.conditions().removeAll(heeded);

        List<Route.Stop> stops = route.stops().stream()
                .map(stop -> new Route.Stop(stop.node(), take(heeded, List.of(stop.node()))))
                .toList();
        List<Segment> segments = new ArrayList<>();
        for (Segment segment : route.segments()) {
            segments.add(
                    segment.lists().trail() == null
                            ? segment.withConditions(take(heeded, segment.roundVariables()))
                            : new SegmentPredicates(graph, pipeline).place(segment, List.copyOf(heeded), heeded));
        }
        List<Expression> rest =
                heeded.stream().map(condition -> withPaths(condition, paths)).toList();
        return new MatchStep.Shortest(new Route(stops, segments), into, selected.selector(), rest);
    }

    /**
     * The older functions heed the clause's whole WHERE. SHORTEST applies that afterwards, though what it says of the
     * last node alone may as well come first.
     */
    private boolean isHeeded(Expression condition, Set<String> own) {
        Set<String> missing = pipeline.missing(condition);
        Selector.Kind kind = selected.selector().kind();
        return !missing.isEmpty()
                && own.containsAll(missing)
                && (kind == Selector.Kind.SHORTEST_PATH_FUNCTION
                        || kind == Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION
                        || selected.inner().contains(condition)
                        || missing.equals(Set.of(route.last())));
    }

    private List<Expression> take(List<Expression> conditions, List<String> variables) {
        List<Expression> taken = conditions.stream()
                .filter(condition -> variables.containsAll(pipeline.missing(condition)))
                .toList();
        conditions.removeAll(taken);
        return taken;
    }

    private Expression withPaths(Expression condition, List<Binding> paths) {
        Expression complete = condition;
        for (Binding path : paths) {
            if (pipeline.missing(condition).contains(path.variable())) {
                complete = Conditions.let(path.variable(), path.value(), complete);
            }
        }
        return complete;
    }
}
