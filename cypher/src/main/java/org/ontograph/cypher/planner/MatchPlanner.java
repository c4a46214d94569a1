package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Repeat;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Union;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.planner.QueryGraph.Selected;
import org.ontograph.cypher.planner.cardinality.RowEstimator;
import org.ontograph.cypher.planner.join.AccessPath;
import org.ontograph.cypher.planner.join.AccessPaths;
import org.ontograph.cypher.planner.join.JoinContext;
import org.ontograph.cypher.planner.join.JoinOrder;
import org.ontograph.cypher.planner.join.JoinOrderSolver;
import org.ontograph.cypher.planner.join.Pattern;
import org.ontograph.cypher.planner.join.PatternInput;

/** Turns a query graph into steps, in the cheapest order. Each condition is tested as soon as it can be. */
final class MatchPlanner {
    /** A variable with no more values than this may be read by the build side of a hash join. */
    private static final double MOST_STABLE_VALUES = 2.5;

    private static final double ASSUMED_ROWS = 100;

    /** Matching a pattern several times must be expected to save this much. */
    private static final double LEAST_GAIN_OF_UNION = 2;

    private static final double MOST_SEPARATE_SEARCHES = 100;

    private final QueryGraph graph;
    private final Pipeline pipeline;
    private final Planner planner;

    /** The relationships whose types have been tested by the step that found them. */
    private final Set<String> typed = new HashSet<>();

    private MatchPlanner(QueryGraph graph, Pipeline pipeline) {
        this.graph = graph;
        this.pipeline = pipeline;
        this.planner = pipeline.planner();
    }

    static void plan(QueryGraph graph, Pipeline pipeline) {
        graph.describeTo(pipeline.planner().facts());
        graph.rewriteConditions(condition ->
                Disjunctions.asMembership(condition, pipeline.planner().library()));
        new MatchPlanner(graph, pipeline).plan(true);
    }

    private void plan(boolean mayUnite) {
        requireLoneNodes();
        Pattern pattern = graph.pattern();
        boolean isObvious = pattern.hasObviousOrder(assumedInput(), planner.guessing())
                && !(mayUnite
                        && graph.conditions().stream().anyMatch(condition -> !Disjunctions.cases(condition)
                                .isEmpty()));
        PatternInput input = isObvious ? assumedInput() : estimatedInput();
        JoinContext context = isObvious ? planner.guessing() : planner.informed();
        JoinOrder order = JoinOrderSolver.solve(pattern, input, context, isObvious);
        if (mayUnite && unite(order, input, context)) {
            return;
        }
        test();
        emit(order, pattern, input);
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

    private PatternInput assumedInput() {
        double rows = pipeline.hasSingleRow() ? 1 : ASSUMED_ROWS;
        return new PatternInput(rows, pipeline::isBound, variable -> false, 1, pipeline.hasSingleRow(), false);
    }

    private PatternInput estimatedInput() {
        RowEstimator estimator = pipeline.estimator();
        Set<String> stable = new HashSet<>(graph.nodes());
        graph.conditions().forEach(condition -> stable.addAll(planner.variablesOf(condition)));
        stable.removeIf(variable -> !pipeline.isBound(variable) || estimator.distinct(variable) > MOST_STABLE_VALUES);
        return new PatternInput(
                Math.max(1, estimator.rows()),
                pipeline::isBound,
                stable::contains,
                Math.max(
                        1,
                        stable.stream().mapToDouble(estimator::distinct).max().orElse(1)),
                pipeline.hasSingleRow(),
                pipeline.keepsTables());
    }

    /** Matches the pattern once for each side of an OR, if each then has a better start. */
    private boolean unite(JoinOrder whole, PatternInput input, JoinContext context) {
        if (!graph.selected().isEmpty() || !context.rules().allows(Rule.OR_EXPANSION)) {
            return false;
        }
        for (Expression condition : graph.conditions()) {
            List<QueryGraph> cases = Disjunctions.cases(condition).stream()
                    .map(each -> graph.replacing(condition, each))
                    .toList();
            if (!cases.isEmpty() && !pipeline.canEvaluate(condition) && pays(cases, whole, input, context)) {
                List<Plan> branches = new ArrayList<>();
                for (QueryGraph each : cases) {
                    Pipeline branch = pipeline.nested();
                    new MatchPlanner(each, branch).plan(false);
                    branches.add(branch.build());
                }
                pipeline.add(new Union(
                        branches,
                        graph.variables().stream()
                                .filter(variable -> !pipeline.isBound(variable))
                                .toList()));
                return true;
            }
        }
        return false;
    }

    private static boolean pays(List<QueryGraph> cases, JoinOrder whole, PatternInput input, JoinContext context) {
        double budget = whole.cost() / LEAST_GAIN_OF_UNION;
        for (int i = 0; i < cases.size() && budget > 0; i++) {
            budget -= JoinOrderSolver.solve(cases.get(i).pattern(), input, context, false)
                    .cost();
        }
        return budget > 0 || context.rules().forces(Rule.OR_EXPANSION);
    }

    private void emit(JoinOrder order, Pattern pattern, PatternInput input) {
        for (JoinOrder.Move move : order.moves()) {
            if (move instanceof JoinOrder.Access access) {
                take(access.path());
            } else if (move instanceof JoinOrder.Traverse traverse) {
                follow(traverse.connection());
            } else {
                join((JoinOrder.Build) move, pattern, input);
            }
            test();
        }
    }

    private void take(AccessPath path) {
        graph.conditions().removeAll(path.met());
        if (!path.step().names().isEmpty()) {
            typed.add(path.step().variable());
        }
        pipeline.add(path.step() instanceof RangeSeek seek ? planner.withSample(seek) : path.step());
    }

    private void follow(Connection connection) {
        String from = connection.from();
        String to = connection.to();
        if (connection.traversal() instanceof Segment segment) {
            SegmentPredicates predicates = new SegmentPredicates(graph, pipeline);
            Segment placed = predicates.withPrefixTests(
                    predicates.place(segment, graph.conditions(), graph.conditions()), graph.conditions());
            pipeline.add(new Repeat(from, placed, unbound(to)));
            return;
        }
        Link link = (Link) connection.traversal();
        if (!pipeline.isBound(link.relationship())) {
            pipeline.add(new Expand(from, link, to, pipeline.isBound(to)));
            return;
        }
        if (!typed.remove(link.relationship()) && !link.types().isEmpty()) {
            List<LabelExpression> types = link.types().stream()
                    .<LabelExpression>map(LabelExpression.Name::new)
                    .toList();
            pipeline.filter(new HasLabels(new Variable(link.relationship()), new LabelExpression.Or(types)));
        }
        String other = from.equals(to) ? standIn(to) : unbound(to);
        pipeline.add(new Ends(link.relationship(), unbound(from), other, link.direction()));
    }

    /** The build side tests whatever conditions it can, also those on shared nodes that the rows have met already. */
    private void join(JoinOrder.Build move, Pattern pattern, PatternInput input) {
        Pipeline build = pipeline.detached(input.isStable());
        QueryGraph part = new QueryGraph();
        part.conditions().addAll(pattern.conditions());
        part.conditions().removeIf(build::canEvaluate);
        Set<Expression> offered = Set.copyOf(part.conditions());
        new MatchPlanner(part, build).emit(move.order(), pattern, input);

        Set<Expression> left = new LinkedHashSet<>(part.conditions());
        graph.conditions().removeIf(condition -> offered.contains(condition) && !left.contains(condition));
        left.removeAll(offered);
        graph.conditions().addAll(left);
        List<String> buildKeys =
                move.keys().stream().map(key -> build.bind("key", key.build())).toList();
        Plan plan = build.build();
        List<String> payload = plan.binds().stream()
                .filter(variable -> !pipeline.isBound(variable))
                .toList();
        pipeline.add(new HashJoin(
                plan, move.keys().stream().map(JoinOrder.JoinKey::probe).toList(), buildKeys, payload));
    }

    private String unbound(String node) {
        return pipeline.isBound(node) ? standIn(node) : node;
    }

    private String standIn(String node) {
        String standIn = planner.fresh(node);
        graph.conditions().add(0, Conditions.same(standIn, node));
        return standIn;
    }

    /** Searches from a bound end. The other is bound first only if a key names a few; else one search finds them all. */
    private void select(Selected selected) {
        Route route = selected.route();
        if (!pipeline.isBound(route.first())
                && (pipeline.isBound(route.last()) || searchCost(route.last()) < searchCost(route.first()))) {
            route = route.reversed();
        }
        if (!pipeline.isBound(route.first())) {
            take(accessPaths().toNode(route.first(), assumedInput()));
            test();
        }
        if (!pipeline.isBound(route.last())
                && accessPaths().isEquated(route.last(), assumedInput())
                && searchCost(route.last()) <= MOST_SEPARATE_SEARCHES) {
            take(accessPaths().toNode(route.last(), assumedInput()));
            test();
        }
        pipeline.add(new SelectorPlanner(graph, pipeline, selected, route).plan());
    }

    private double searchCost(String start) {
        return accessPaths().toNode(start, assumedInput()).found();
    }

    private AccessPaths accessPaths() {
        return new AccessPaths(graph.conditions(), planner.informed());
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
                .filter(condition ->
                        pipeline.canEvaluate(condition) && Calls.isDeterministic(condition, planner.library()))
                .toList();
        graph.conditions().removeAll(new HashSet<>(ready));
        pipeline.filter(ready);
    }

    private void bind(Binding path) {
        graph.paths().remove(path);
        pipeline.project(path.variable(), path.value());
    }
}
