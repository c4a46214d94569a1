package org.ontograph.cypher.planner.join;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.planner.cardinality.CardinalityModel;
import org.ontograph.cypher.planner.cardinality.Correlation;

/**
 * A pattern's nodes and connections as the members of a bit set, and how many matches each set of them has. That number
 * does not depend on the order in which they were matched.
 */
final class PatternParts {
    private static final double MOST_ROWS = 1e30;
    private static final double LEAST_SHARE = 1e-12;

    /**
     * @param parts those that bind its variables
     * @param others its variables that no part binds
     */
    record Condition(Expression expression, BitSet parts, List<String> others, double logShare, double cost) {}

    /** A connection as it is followed from one of its ends. */
    record Edge(int part, int from, int to, Connection connection, double degree, double skew) {}

    private final List<String> nodes;
    private final Map<String, Integer> partOf = new HashMap<>();
    private final List<List<Edge>> edges = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();
    private final List<Condition> selective = new ArrayList<>();
    private final List<List<Condition>> conditionsOn = new ArrayList<>();
    private final List<Edge> mostSelectiveFirst = new ArrayList<>();
    private final BitSet rebinding = new BitSet();
    private final BitSet chosen = new BitSet();
    private final double[] logFactors;

    PatternParts(Pattern pattern, AccessPaths paths, PatternInput input, JoinContext context) {
        nodes = pattern.nodes();
        logFactors = new double[nodes.size() + pattern.connections().size()];
        for (String node : nodes) {
            int part = edges.size();
            partOf.put(node, part);
            edges.add(new ArrayList<>());
            logFactors[part] = Math.log(context.model().nodes(node));
            chosen.set(part, input.isBound().test(node) || paths.isEquated(node, input));
        }
        for (int i = 0; i < pattern.connections().size(); i++) {
            add(nodes.size() + i, pattern.connections().get(i), input, context.model());
        }
        mostSelectiveFirst.sort(Comparator.comparingDouble(edge -> logFactors[edge.part()]));
        IntStream.range(0, size()).forEach(part -> conditionsOn.add(new ArrayList<>()));
        pattern.conditions().forEach(condition -> add(condition, context));
    }

    int size() {
        return logFactors.length;
    }

    List<String> nodes() {
        return nodes;
    }

    /** Those that start at a node. */
    List<Edge> edges(int node) {
        return edges.get(node);
    }

    List<Condition> conditions() {
        return conditions;
    }

    /** The nodes that the rows have before anything is matched. */
    BitSet given(PatternInput input) {
        BitSet given = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            given.set(node, input.isBound().test(nodes.get(node)));
        }
        return given;
    }

    boolean binds(BitSet matched, String variable) {
        Integer part = partOf.get(variable);
        return part != null && matched.get(part);
    }

    /** Whether the rows have the connection's relationship, or another connection binds it too. */
    boolean sharesRelationship(Edge edge) {
        return rebinding.get(edge.part());
    }

    /** The natural logarithm of the matches in the whole graph. */
    double logMatches(BitSet matched, PatternInput input) {
        double sum = 0;
        for (int part = matched.nextSetBit(0); part >= 0; part = matched.nextSetBit(part + 1)) {
            sum += logFactors[part] + (part < nodes.size() ? Math.log(skewAt(part, matched)) : 0);
        }
        sum += logCyclesBoost(matched, input);
        for (Condition condition : selective) {
            sum += isTestable(condition, matched, input) ? condition.logShare() : 0;
        }
        return sum;
    }

    /** The connections that close a cycle are the least selective of each. The nodes of one input row count as related. */
    private double logCyclesBoost(BitSet matched, PatternInput input) {
        int[] groups = new int[nodes.size() + 1];
        Arrays.setAll(
                groups, node -> node < nodes.size() && input.isBound().test(nodes.get(node)) ? nodes.size() : node);
        double boost = 0;
        for (Edge edge : mostSelectiveFirst) {
            if (matched.get(edge.part())) {
                int one = groupOf(edge.from(), groups);
                int other = groupOf(edge.to(), groups);
                groups[one] = other;
                double chance = logFactors[edge.part()];
                boost += one == other ? Math.log(Correlation.ofClosingConnection(Math.exp(chance))) - chance : 0;
            }
        }
        return boost;
    }

    private static int groupOf(int node, int[] groups) {
        int group = node;
        while (groups[group] != group) {
            group = groups[group];
        }
        groups[node] = group;
        return group;
    }

    static double rows(double logarithm) {
        return Math.max(1 / MOST_ROWS, Math.min(MOST_ROWS, Math.exp(logarithm)));
    }

    /** By how much hubs multiply the matches of the connections that meet at a node. */
    double skewAt(int node, BitSet matched) {
        double product = 1;
        double greatest = 1;
        for (Edge edge : edges.get(node)) {
            if (matched.get(edge.part())) {
                product *= chosen.get(node)
                        ? Correlation.ofChosenNode(edge.skew())
                        : Correlation.ofFurtherConnection(greatest, edge.skew());
                greatest = Math.max(greatest, edge.skew());
            }
        }
        return Math.min(MOST_ROWS, product);
    }

    /** The conditions that some further parts allow to be tested. */
    List<Condition> newlyTestable(BitSet before, BitSet after, PatternInput input) {
        List<Condition> found = new ArrayList<>();
        BitSet seen = (BitSet) before.clone();
        for (int part = after.nextSetBit(0); part >= 0; part = after.nextSetBit(part + 1)) {
            if (!before.get(part)) {
                seen.set(part);
                for (Condition condition : conditionsOn.get(part)) {
                    if (isTestable(condition, seen, input)) {
                        found.add(condition);
                    }
                }
            }
        }
        return found;
    }

    boolean isTestable(Condition condition, BitSet matched, PatternInput input) {
        BitSet parts = condition.parts();
        for (int part = parts.nextSetBit(0); part >= 0; part = parts.nextSetBit(part + 1)) {
            if (!matched.get(part)) {
                return false;
            }
        }
        return condition.others().isEmpty() || condition.others().stream().allMatch(input.isBound());
    }

    private void add(int part, Connection connection, PatternInput input, CardinalityModel model) {
        int from = requireNonNull(partOf.get(connection.from()));
        int to = requireNonNull(partOf.get(connection.to()));
        boolean found = false;
        for (String variable : connection.variables()) {
            Integer earlier =
                    input.isBound().test(variable) ? Integer.valueOf(part) : partOf.putIfAbsent(variable, part);
            if (earlier != null && connection.traversal() instanceof Link) {
                rebinding.set(earlier);
                rebinding.set(part);
                found = true;
            }
        }
        logFactors[part] = (found ? 0 : Math.log(model.matches(connection))) - logFactors[from] - logFactors[to];
        Connection back = connection.reversed();
        Edge forwards = new Edge(part, from, to, connection, model.degree(connection), model.skew(connection));
        mostSelectiveFirst.add(forwards);
        edges.get(from).add(forwards);
        edges.get(to).add(new Edge(part, to, from, back, model.degree(back), model.skew(back)));
    }

    private void add(Expression expression, JoinContext context) {
        context.guard().poll();
        BitSet parts = new BitSet();
        List<String> others = new ArrayList<>();
        for (String variable : Expressions.freeVariables(expression)) {
            Integer part = partOf.get(variable);
            if (part == null) {
                others.add(variable);
            } else {
                parts.set(part);
            }
        }
        if (!parts.isEmpty() && Calls.isDeterministic(expression, context.library())) {
            double logShare =
                    Math.log(Math.max(LEAST_SHARE, context.selectivity().of(expression)));
            Condition condition =
                    new Condition(expression, parts, others, logShare, CostModel.test(expression, context.library()));
            conditions.add(condition);
            parts.stream().forEach(part -> conditionsOn.get(part).add(condition));
            if (logShare < 0) {
                selective.add(condition);
            }
        }
    }
}
