package org.ontograph.compat.agent;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.IndexDefinition;

/** Follows one list of clauses, and estimates its rows and the rows that it handles on the way, which is its cost. */
final class RowEstimator {
    private static final double EQUALITY_SHARE = 0.1;
    private static final double CONDITION_SHARE = 0.3;
    private static final double UNKNOWN_ROWS = 10;
    private static final int UNBOUNDED_HOPS = 10;

    private final Cardinalities counts;
    private final Map<String, Value> parameters;
    private final QueryContext context;
    private final Map<String, Optional<String>> boundLabels = new HashMap<>();
    private double rows = 1;
    private double cost;

    RowEstimator(Cardinalities counts, Map<String, Value> parameters, QueryContext context) {
        this.counts = counts;
        this.parameters = parameters;
        this.context = context;
    }

    double rows() {
        return rows;
    }

    double cost() {
        return cost;
    }

    RowEstimator follow(List<Clause> clauses) {
        for (Clause clause : clauses) {
            if (clause instanceof Clause.Match match) {
                match(match);
            } else if (clause instanceof Clause.With with) {
                project(with.projection());
                rows *= with.where() == null ? 1 : CONDITION_SHARE;
            } else if (clause instanceof Clause.Return result) {
                project(result.projection());
            } else if (clause instanceof Clause.Unwind unwind) {
                rows *= size(unwind.list());
            } else if (clause instanceof Clause.CallSubquery call) {
                call.query().branches().forEach(this::follow);
            } else if (clause instanceof Clause.CallProcedure call) {
                call.yields().items().forEach(item -> boundLabels.put(item.variable(), Optional.empty()));
                rows *= call.yields().items().isEmpty() ? 1 : UNKNOWN_ROWS;
            }
            cost += rows;
        }
        return this;
    }

    private void match(Clause.Match match) {
        double before = rows;
        WhereParts conditions = new WhereParts(match.where());
        match.patterns().forEach(pattern -> path(pattern, conditions));
        cost += rows;
        rows *= Math.pow(CONDITION_SHARE, (double) conditions.others());
        rows = match.optional() ? Math.max(rows, before) : rows;
    }

    private void path(PathPattern pattern, WhereParts conditions) {
        double fanOut = 1;
        double pairs = 1;
        double cheapestStart = Double.MAX_VALUE;
        Optional<String> previous = Optional.empty();
        PathPattern.Element link = null;
        for (PathPattern.Element element : pattern.elements()) {
            if (element instanceof PathPattern.Node node) {
                Optional<String> label = label(node);
                boolean bound = node.variable() != null && boundLabels.putIfAbsent(node.variable(), label) != null;
                double all = counts.nodes(label);
                double kept = bound ? 1 : kept(label, conditions.equatedKeys(node));
                fanOut *= link == null ? kept : reach(previous, link, label) * kept / Math.max(1, all);
                pairs *= kept;
                cheapestStart =
                        Math.min(cheapestStart, bound || isIndexed(label, conditions.equatedKeys(node)) ? kept : all);
                previous = label;
                link = null;
            } else {
                link = element;
            }
        }
        fanOut = pattern.selector() == null ? fanOut : Math.min(fanOut, pairs);
        cost += cheapestStart == Double.MAX_VALUE ? 0 : cheapestStart;
        rows *= fanOut;
    }

    private Optional<String> label(PathPattern.Node node) {
        return Cardinalities.names(node.labels()).stream()
                .min(Comparator.comparingDouble(label -> counts.nodes(Optional.of(label))))
                .or(() -> boundLabels.getOrDefault(node.variable(), Optional.empty()));
    }

    private double kept(Optional<String> label, Set<String> equatedKeys) {
        double all = counts.nodes(label);
        boolean unique =
                indexes(label).anyMatch(index -> index.isUnique() && equatedKeys.containsAll(index.properties()));
        return Math.max(
                Math.min(1, all),
                unique ? 0 : all * Math.pow(EQUALITY_SHARE, equatedKeys.size()) * sparseness(all, equatedKeys));
    }

    /** The more nodes a label has, the more values a property that is compared for equality tends to have. */
    private static double sparseness(double nodes, Set<String> equatedKeys) {
        return equatedKeys.isEmpty() ? 1 : 1 / Math.sqrt(Math.max(1, nodes));
    }

    private boolean isIndexed(Optional<String> label, Set<String> equatedKeys) {
        return indexes(label)
                .anyMatch(index -> equatedKeys.contains(index.properties().get(0)));
    }

    private Stream<IndexDefinition> indexes(Optional<String> label) {
        return context
                .service(GraphSession.class)
                .catalog()
                .sortedIndexes(Entity.NODE, label.stream().toList())
                .stream();
    }

    /** The mean number of paths along a relationship, or a repeated group of them, that start at one node. */
    private double reach(Optional<String> from, PathPattern.Element link, Optional<String> to) {
        PathPattern.Bounds bounds = link instanceof PathPattern.Group group
                ? group.quantifier()
                : ((PathPattern.Relationship) link).length();
        double degree = (link instanceof PathPattern.Group group ? group.path().elements().stream() : Stream.of(link))
                .filter(PathPattern.Relationship.class::isInstance)
                .mapToDouble(step -> counts.degree(from, (PathPattern.Relationship) step, to))
                .reduce(1, (product, factor) -> product * factor);
        if (bounds == null) {
            return degree;
        }
        long most = Math.min(bounds.max(), (long) bounds.min() + UNBOUNDED_HOPS);
        return LongStream.rangeClosed(bounds.min(), most)
                .mapToDouble(hops -> Math.min(Math.pow(degree, (double) hops), Float.MAX_VALUE))
                .sum();
    }

    private void project(Projection projection) {
        long aggregates = projection.items().stream()
                .filter(item ->
                        !Calls.aggregates(item.expression(), context.library()).isEmpty())
                .count();
        if (aggregates > 0) {
            rows = aggregates == projection.items().size() ? 1 : Math.sqrt(rows);
        }
        if (projection.limit() != null
                && WhereParts.constant(projection.limit(), parameters) instanceof IntegerValue limit) {
            rows = Math.min(rows, (double) limit.value());
        }
    }

    private double size(Expression list) {
        if (list instanceof Expression.FunctionCall call
                && call.name().equals("range")
                && call.arguments().size() == 2
                && WhereParts.constant(call.arguments().get(0), parameters) instanceof IntegerValue first
                && WhereParts.constant(call.arguments().get(1), parameters) instanceof IntegerValue last) {
            return Math.max(0, last.asDouble() - first.asDouble() + 1);
        }
        if (list instanceof Expression.ListLiteral literal) {
            return literal.elements().size();
        }
        return WhereParts.constant(list, parameters) instanceof ListValue values ? values.size() : UNKNOWN_ROWS;
    }
}
