package org.ontograph.compat.agent;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;

/** How many nodes and relationships a part of a pattern stands for, from the exact counts of the graph. */
final class Cardinalities {
    private final MapValue labels;
    private final MapValue patterns;
    private final MapValue types;
    private final double nodes;

    Cardinalities(QueryContext context) {
        Value[] stats = context.run(
                        "CALL apoc.meta.stats() YIELD labels, relTypes, relTypesCount, nodeCount", Map.of(), false)
                .rows()
                .get(0);
        labels = (MapValue) stats[0];
        patterns = (MapValue) stats[1];
        types = (MapValue) stats[2];
        nodes = number(stats[3]);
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
        return label.map(name -> number(labels.get(name))).orElse(nodes);
    }

    /** The mean number of relationships that lead from a node of one label to nodes of another. */
    double degree(Optional<String> from, PathPattern.Relationship relationship, Optional<String> to) {
        List<String> named = names(relationship.types());
        double total = 0;
        for (String type : named.isEmpty() ? types.entries().keySet() : named) {
            total += relationship.direction() == Direction.INCOMING ? 0 : between(from, type, to);
            total += relationship.direction() == Direction.OUTGOING ? 0 : between(to, type, from);
        }
        return total / Math.max(1, nodes(from));
    }

    private double between(Optional<String> source, String type, Optional<String> target) {
        String arrow = "-[:" + type + "]->";
        return number(patterns.get(node(source) + arrow + "()"))
                * number(patterns.get("()" + arrow + node(target)))
                / Math.max(1, number(types.get(type)));
    }

    private static String node(Optional<String> label) {
        return label.map(name -> "(:" + name + ")").orElse("()");
    }

    private static double number(Value value) {
        return value instanceof NumberValue number ? number.asDouble() : 0;
    }
}
