package org.ontograph.cypher.planner.join;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.planner.join.JoinOrder.Traverse;
import org.ontograph.cypher.planner.join.PatternParts.Edge;

/**
 * Finds the cheapest order by dynamic programming over the sets of a pattern's parts, smallest first. Of each size only
 * the most promising sets go on, so a small pattern gets the best order and a huge one a greedy order.
 */
public final class JoinOrderSolver {
    /** About the number of sets that go on, times the number of parts. */
    private static final int EFFORT = 20_000;

    private static final int MOST_SETS_OF_A_SIZE = 48;

    /** An order that costs less than this runs in less time than looking for hash joins would take. */
    private static final double CHEAP = 10_000;

    /** Without connections the search is short, and a product is ruinous if the graph has grown. */
    private static final double CHEAP_WITHOUT_CONNECTIONS = 200;

    private final PatternParts parts;
    private final AccessPaths paths;
    private final PatternInput input;
    private final JoinContext context;
    private final int width;
    private final @Nullable HashJoins joins;
    private final BitSet given;
    private final double logScale;
    private final List<Map<BitSet, JoinOrder>> bySize = new ArrayList<>();
    private final Map<BitSet, JoinOrder> promising = new LinkedHashMap<>();

    private JoinOrderSolver(
            PatternParts parts,
            AccessPaths paths,
            PatternInput input,
            JoinContext context,
            int width,
            @Nullable HashJoins joins) {
        this.parts = parts;
        this.paths = paths;
        this.input = input;
        this.context = context;
        this.width = width;
        this.joins = joins;
        this.given = parts.given(input);
        this.logScale = Math.log(input.rows()) - parts.logMatches(given, input);
        IntStream.rangeClosed(0, parts.size()).forEach(size -> bySize.add(new LinkedHashMap<>()));
    }

    /** @param greedy whether to keep to one order, taking the best move each time */
    public static JoinOrder solve(Pattern pattern, PatternInput input, JoinContext context, boolean greedy) {
        AccessPaths paths = new AccessPaths(pattern.conditions(), context);
        if (input.isSingleRow()
                && pattern.nodes().size() == 1
                && pattern.connections().isEmpty()
                && !input.isBound().test(pattern.nodes().get(0))) {
            AccessPath path = paths.toNode(pattern.nodes().get(0), input);
            double tests = pattern.conditions().stream()
                    .filter(condition -> !path.met().contains(condition))
                    .mapToDouble(condition -> CostModel.test(condition, context.library()))
                    .sum();
            return new JoinOrder(null, new JoinOrder.Access(path), path.found(), path.cost() + path.found() * tests);
        }
        JoinOrder forced = greedy && !context.rules().forces(Rule.HASH_JOIN) ? singleStep(pattern, paths, input) : null;
        if (forced != null) {
            return forced;
        }
        PatternParts parts = new PatternParts(pattern, paths, input, context);
        int affordable = EFFORT / Math.max(1, parts.size() * parts.size());
        int width = greedy ? 1 : Math.max(1, Math.min(MOST_SETS_OF_A_SIZE, affordable));
        JoinOrder nested = new JoinOrderSolver(parts, paths, input, context, width, null).search();
        Rules rules = context.rules();
        boolean isCheap = nested.cost() < (pattern.connections().isEmpty() ? CHEAP_WITHOUT_CONNECTIONS : CHEAP);
        if (!rules.forces(Rule.HASH_JOIN) && (!rules.allows(Rule.HASH_JOIN) || isCheap || affordable == 0)) {
            return nested;
        }
        JoinOrderSolver builds = new JoinOrderSolver(parts, paths, input.forBuild(), context, width, null);
        builds.search();
        HashJoins joins = new HashJoins(parts, builds.promising, input, context);
        JoinOrder joined = new JoinOrderSolver(parts, paths, input, context, width, joins).search();
        return joined.cost() < nested.cost() ? joined : nested;
    }

    /** The order of one connection that can only be followed from the end that is known; it is not costed. Else null. */
    private static @Nullable JoinOrder singleStep(Pattern pattern, AccessPaths paths, PatternInput input) {
        if (pattern.connections().size() != 1) {
            return null;
        }
        Connection written = pattern.connections().get(0);
        if (!(written.traversal() instanceof Link link)
                || input.isBound().test(link.relationship())
                || paths.isSought(link.relationship(), input)) {
            return null;
        }
        boolean startsAsWritten = input.isBound().test(written.from()) || paths.isIdentified(written.from(), input);
        Connection step = startsAsWritten ? written : written.reversed();
        JoinOrder order = new JoinOrder(null, null, input.rows(), 0);
        if (!input.isBound().test(step.from())) {
            order = order.then(new JoinOrder.Access(paths.toNode(step.from(), input)), input.rows(), 0);
        }
        return order.then(new Traverse(step), input.rows(), 0);
    }

    private JoinOrder search() {
        bySize.get(given.cardinality()).put(given, new JoinOrder(null, null, input.rows(), 0));
        for (Map<BitSet, JoinOrder> level : bySize) {
            List<Map.Entry<BitSet, JoinOrder>> best = new ArrayList<>(level.entrySet());
            best.sort(Comparator.comparingDouble(entry ->
                    entry.getValue().cost() + CostModel.expand(entry.getValue().rows(), 0)));
            for (Map.Entry<BitSet, JoinOrder> entry : best.subList(0, Math.min(width, best.size()))) {
                promising.put(entry.getKey(), entry.getValue());
                extend(entry.getKey(), entry.getValue());
            }
        }
        return bySize.get(parts.size()).values().iterator().next();
    }

    private void extend(BitSet matched, JoinOrder order) {
        context.guard().poll();
        PatternInput rows = new PatternInput(
                order.rows(),
                variable -> input.isBound().test(variable) || parts.binds(matched, variable),
                input.isStable(),
                input.stableValues(),
                input.isSingleRow() && order.last() == null,
                input.keepsTables());
        List<Edge> detached = new ArrayList<>();
        boolean canTraverse = false;
        for (int node = 0; node < parts.nodes().size(); node++) {
            for (Edge edge : parts.edges(node)) {
                if (matched.get(edge.part())) {
                    continue;
                }
                boolean hasRelationship = edge.connection().traversal() instanceof Link link
                        && rows.isBound().test(link.relationship());
                if (hasRelationship || matched.get(node)) {
                    canTraverse = true;
                    traverse(matched, order, edge, rows, hasRelationship);
                } else if (!matched.get(edge.to()) && edge.from() <= edge.to()) {
                    detached.add(edge);
                }
            }
        }
        // While a connection can be followed, only a seek may start elsewhere.
        for (int node = matched.nextClearBit(0); node < parts.nodes().size(); node = matched.nextClearBit(node + 1)) {
            if (!canTraverse || paths.isSought(parts.nodes().get(node), rows)) {
                startAtNode(matched, order, node, rows);
            }
        }
        for (Edge edge : detached) {
            if (edge.connection().traversal() instanceof Link link
                    && (!canTraverse || paths.isSought(link.relationship(), rows))) {
                startAtRelationship(matched, order, edge, paths.toRelationship(link, rows), rows);
            }
        }
        if (joins != null && !rows.isSingleRow()) {
            joins.candidates(matched, rows, !canTraverse).forEach(candidate -> join(matched, order, candidate, rows));
        }
    }

    private void traverse(BitSet matched, JoinOrder order, Edge edge, PatternInput rows, boolean hasRelationship) {
        BitSet after = with(matched, edge.part(), edge.from(), edge.to());
        double degree = edge.degree() * parts.skewAt(edge.from(), after) / parts.skewAt(edge.from(), matched);
        double produced = hasRelationship ? rows.rows() : rows.rows() * degree;
        double cost;
        if (hasRelationship) {
            cost = produced;
        } else if (edge.connection().traversal() instanceof Segment) {
            cost = CostModel.repeat(rows.rows(), produced);
        } else if (matched.get(edge.to())) {
            produced = rowsOf(after);
            cost = CostModel.expandInto(rows.rows()) + rows.rows() * Math.log1p(degree) / 2;
        } else {
            cost = CostModel.expand(rows.rows(), produced);
        }
        double tests = produced * testCost(matched, after, List.of());
        offer(after, order.then(new Traverse(edge.connection()), rowsOf(after), cost + tests));
    }

    private void startAtNode(BitSet matched, JoinOrder order, int node, PatternInput rows) {
        AccessPath path = paths.toNode(parts.nodes().get(node), rows);
        BitSet after = with(matched, node);
        double produced = rows.rows() * path.found();
        // Nodes without the label that their connections suggest are dropped only by following those.
        double strays = path.step().names().isEmpty() && !path.isSeek()
                ? CostModel.expand(Math.max(0, produced - rowsOf(after)), 0)
                : 0;
        double cost = path.cost() + strays + produced * testCost(matched, after, path.met());
        offer(after, order.then(new JoinOrder.Access(path), rowsOf(after), cost));
    }

    private void startAtRelationship(BitSet matched, JoinOrder order, Edge edge, AccessPath path, PatternInput rows) {
        BitSet after = with(matched, edge.part(), edge.from(), edge.to());
        double produced = rows.rows() * path.found();
        offer(
                after,
                order.then(new JoinOrder.Access(path), produced, path.cost())
                        .then(
                                new Traverse(edge.connection()),
                                rowsOf(after),
                                produced * testCost(matched, after, path.met())));
    }

    private void join(BitSet matched, JoinOrder order, HashJoins.Candidate candidate, PatternInput rows) {
        BitSet after = (BitSet) matched.clone();
        after.or(candidate.parts());
        JoinOrder build = candidate.move().order();
        double joined = rowsOf(after);
        double cost = context.rules().forces(Rule.HASH_JOIN)
                ? -order.cost() / 2
                : input.stableValues() * (build.cost() + CostModel.build(build.rows()))
                        + CostModel.probe(rows.rows(), joined / candidate.keptAfterwards());
        offer(after, order.then(candidate.move(), joined, cost));
    }

    private double testCost(BitSet before, BitSet after, List<Expression> met) {
        double cost = 0;
        for (PatternParts.Condition condition : parts.newlyTestable(before, after, input)) {
            cost += met.contains(condition.expression()) ? 0 : condition.cost();
        }
        return cost;
    }

    private double rowsOf(BitSet matched) {
        JoinOrder known = bySize.get(matched.cardinality()).get(matched);
        return known != null ? known.rows() : PatternParts.rows(logScale + parts.logMatches(matched, input));
    }

    private void offer(BitSet matched, JoinOrder order) {
        bySize.get(matched.cardinality())
                .merge(matched, order, (first, next) -> next.cost() < first.cost() ? next : first);
    }

    private static BitSet with(BitSet matched, int... more) {
        BitSet all = (BitSet) matched.clone();
        for (int part : more) {
            all.set(part);
        }
        return all;
    }
}
