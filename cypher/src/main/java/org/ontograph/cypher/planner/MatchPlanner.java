package org.ontograph.cypher.planner;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Traversal;
import org.ontograph.cypher.planner.QueryGraph.Connection;
import org.ontograph.cypher.planner.QueryGraph.Selected;
import org.ontograph.cypher.planner.Starts.Start;

/**
 * Orders a pattern graph: it starts where the fewest entities qualify, follows connections from what is bound, and tests
 * each condition as soon as it can.
 */
final class MatchPlanner {
    private final QueryGraph graph;
    private final Pipeline pipeline;
    private final Starts starts;

    private MatchPlanner(QueryGraph graph, Pipeline pipeline) {
        this.graph = graph;
        this.pipeline = pipeline;
        this.starts = new Starts(graph.conditions(), pipeline);
    }

    static void plan(QueryGraph graph, Pipeline pipeline) {
        new MatchPlanner(graph, pipeline).plan();
    }

    private void plan() {
        requireLoneNodes();
        test();
        while (followOrStart()) {
            test();
        }
        for (Selected selected : graph.selected()) {
            select(selected);
            test();
        }
        List.copyOf(graph.paths()).forEach(this::bind);
        pipeline.filter(graph.conditions());
    }

    /** A node that an earlier clause bound may be null, which matches nothing. */
    private void requireLoneNodes() {
        Set<String> lone = new LinkedHashSet<>(graph.nodes());
        graph.connections().forEach(connection -> lone.removeAll(List.of(connection.from(), connection.to())));
        lone.stream()
                .filter(pipeline::isBound)
                .forEach(node -> graph.require(new Unary(UnaryOperator.IS_NOT_NULL, new Variable(node))));
    }

    private boolean followOrStart() {
        Optional<Connection> next = graph.connections().stream()
                .filter(connection -> isBound(connection.traversal())
                        || pipeline.isBound(connection.from())
                        || pipeline.isBound(connection.to()))
                .min(Comparator.comparingInt(connection -> rank(fromBound(connection))));
        if (next.isPresent()) {
            graph.connections().remove(next.get());
            follow(fromBound(next.get()));
            return true;
        }
        Optional<Start> start = Stream.concat(
                        graph.nodes().stream()
                                .filter(node -> !pipeline.isBound(node))
                                .map(starts::node),
                        graph.connections().stream()
                                .filter(connection -> connection.traversal() instanceof Link)
                                .map(connection -> starts.relationship((Link) connection.traversal())))
                .min(Comparator.comparingDouble(Start::cost));
        start.ifPresent(starts::take);
        return start.isPresent();
    }

    private boolean isBound(Traversal traversal) {
        return traversal instanceof Link link && pipeline.isBound(link.relationship());
    }

    private Connection fromBound(Connection connection) {
        return !pipeline.isBound(connection.from()) && pipeline.isBound(connection.to())
                ? connection.reversed()
                : connection;
    }

    /** Lower for a connection that is likely to leave fewer rows. */
    private int rank(Connection connection) {
        if (isBound(connection.traversal())) {
            return 0;
        }
        int target = pipeline.isBound(connection.to()) ? 1 : starts.isNamed(connection.to()) ? 2 : 3;
        return connection.traversal() instanceof Link ? target : target + 3;
    }

    private void follow(Connection connection) {
        String from = connection.from();
        String to = connection.to();
        if (connection.traversal() instanceof Segment segment) {
            Segment placed =
                    new SegmentPredicates(graph, pipeline).place(segment, graph.conditions(), graph.conditions());
            pipeline.add(new MatchStep.Repeat(from, placed, unbound(to)));
        } else if (isBound(connection.traversal())) {
            Link link = (Link) connection.traversal();
            if (!link.types().isEmpty() && !starts.found(link.relationship())) {
                List<LabelExpression> types = link.types().stream()
                        .<LabelExpression>map(LabelExpression.Name::new)
                        .toList();
                pipeline.filter(new HasLabels(new Variable(link.relationship()), new LabelExpression.Or(types)));
            }
            String other = from.equals(to) ? standIn(to) : unbound(to);
            pipeline.add(new MatchStep.Ends(link.relationship(), unbound(from), other, link.direction()));
        } else {
            pipeline.add(new MatchStep.Expand(from, (Link) connection.traversal(), to, pipeline.isBound(to)));
        }
    }

    private String unbound(String node) {
        return pipeline.isBound(node) ? standIn(node) : node;
    }

    private String standIn(String node) {
        String standIn = pipeline.planner().fresh(node);
        graph.conditions().add(0, Conditions.same(standIn, node));
        return standIn;
    }

    /** Searches from a bound end. The other is bound first only if a key names it; else one search finds them all. */
    private void select(Selected selected) {
        Route route = selected.route();
        if (!pipeline.isBound(route.first())
                && (pipeline.isBound(route.last())
                        || starts.node(route.last()).cost()
                                < starts.node(route.first()).cost())) {
            route = route.reversed();
        }
        if (!pipeline.isBound(route.first())) {
            starts.take(starts.node(route.first()));
            test();
        }
        if (!pipeline.isBound(route.last()) && starts.isNamed(route.last())) {
            starts.take(starts.node(route.last()));
            test();
        }
        pipeline.add(new SelectorPlanner(graph, pipeline, selected, route).plan());
    }

    /** Tests the conditions whose variables are bound. One that draws a random number waits for the whole match. */
    private void test() {
        for (Binding path : List.copyOf(graph.paths())) {
            if (pipeline.canEvaluate(path.value())
                    && graph.conditions().stream()
                            .anyMatch(condition -> pipeline.missing(condition).contains(path.variable()))) {
                bind(path);
            }
        }
        List<Expression> ready = graph.conditions().stream()
                .filter(condition -> pipeline.canEvaluate(condition)
                        && Calls.isDeterministic(condition, pipeline.planner().library()))
                .toList();
        graph.conditions().removeAll(new HashSet<>(ready));
        pipeline.filter(ready);
    }

    private void bind(Binding path) {
        graph.paths().remove(path);
        pipeline.project(path.variable(), path.value());
    }
}
