package org.ontograph.agents.help;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** The parts of a WHERE that must all hold. */
record Conjuncts(List<Expression> parts) {
    Conjuncts(@Nullable Expression where) {
        this(where == null ? List.of() : Conditions.conjuncts(where));
    }

    /** The value of a literal or a parameter; Cypher's null for any other expression. */
    static Value constant(Expression expression, Map<String, Value> parameters) {
        if (expression instanceof Expression.Parameter parameter) {
            return parameters.getOrDefault(parameter.name(), NullValue.NULL);
        }
        return expression instanceof Expression.Literal literal ? literal.value() : NullValue.NULL;
    }

    /** The properties of a node that its map, or one of the parts, equates with something. */
    Set<String> equatedKeys(PathPattern.Node node) {
        Stream<String> inMap = node.properties() instanceof Expression.MapLiteral map
                ? map.entries().stream().map(Expression.MapEntry::key)
                : Stream.empty();
        Stream<String> inParts = Stream.concat(parts.stream(), new Conjuncts(node.where()).parts().stream())
                .flatMap(part -> equated(part).stream())
                .filter(property -> property.subject() instanceof Expression.Variable variable
                        && variable.name().equals(node.variable()))
                .map(Expression.Property::key);
        return Stream.concat(inMap, inParts).collect(Collectors.toSet());
    }

    private static Optional<Expression.Property> equated(Expression part) {
        return part instanceof Expression.Binary binary && binary.operator() == Expression.BinaryOperator.EQUAL
                ? Stream.of(binary.left(), binary.right())
                        .filter(Expression.Property.class::isInstance)
                        .map(Expression.Property.class::cast)
                        .findFirst()
                : Optional.empty();
    }
}
