package org.ontograph.compat.agent;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.meta.Census;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.store.catalog.Shape;

/** How many nodes and relationships a part of a pattern stands for, from the exact counts of the graph. */
final class Cardinalities {
    private final Census census;
    private final Map<String, Long> labels;
    private final Map<String, Long> types;

    Cardinalities(Census census) {
        this.census = census;
        labels = census.labelCounts();
        types = census.typeCounts();
    }

    /** The names of a plain conjunction or disjunction; none for a condition that is more involved. */
    static List<String> names(@Nullable LabelExpression expression) {
        if (expression instanceof LabelExpression.Name name) {
            return List.of(name.name());
        }
        List<LabelExpression> operands = expression instanceof LabelExpression.And and
                ? and.operands()
                : expression instanceof LabelExpression.Or or ? or.operands() : List.of();
        return operands.stream().flatMap(operand -> names(operand).stream()).toList();
    }

    double nodes(Optional<String> label) {
        return label.map(name -> labels.getOrDefault(name, 0L)).orElseGet(census::nodeCount);
    }

    /** The mean number of relationships that lead from a node of one label to nodes of another. */
    double degree(Optional<String> from, PathPattern.Relationship relationship, Optional<String> to) {
        List<String> named = names(relationship.types());
        double total = 0;
        for (String type : named.isEmpty() ? types.keySet() : named) {
            total += relationship.direction() == Direction.INCOMING ? 0 : between(from, type, to);
            total += relationship.direction() == Direction.OUTGOING ? 0 : between(to, type, from);
        }
        return total / Math.max(1, nodes(from));
    }

    private double between(Optional<String> source, String type, Optional<String> target) {
        return ending(type, Shape.Link::sources, source)
                * ending(type, Shape.Link::targets, target)
                / Math.max(1, types.getOrDefault(type, 0L));
    }

    /** How many relationships of a type have the label at one of their ends. */
    private double ending(String type, Function<Shape.Link, List<String>> end, Optional<String> label) {
        return census.links().stream()
                .filter(link -> link.type().equals(type)
                        && label.map(end.apply(link)::contains).orElse(true))
                .mapToDouble(Shape.Link::count)
                .sum();
    }
}
