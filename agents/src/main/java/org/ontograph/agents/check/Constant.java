package org.ontograph.agents.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/**
 * What a property is compared with.
 *
 * @param value Cypher's null where only the kind is known, as for {@code date()}
 */
record Constant(Value.Kind kind, Value value) {
    private static final int MOST_ELEMENTS = 10;

    /** The functions that make each temporal kind. */
    static final Map<Value.Kind, String> CONSTRUCTORS = Map.of(
            Value.Kind.DATE, "date",
            Value.Kind.DATE_TIME, "datetime",
            Value.Kind.LOCAL_DATE_TIME, "localdatetime",
            Value.Kind.TIME, "time",
            Value.Kind.LOCAL_TIME, "localtime",
            Value.Kind.DURATION, "duration");

    static boolean isOne(Expression expression) {
        return expression instanceof Expression.Literal
                || expression instanceof Expression.Parameter
                || (expression instanceof Expression.ListLiteral list
                        && list.elements().stream().allMatch(Constant::isOne))
                || temporalKind(expression).isPresent();
    }

    /** Nothing for null, or a parameter that EXPLAIN was not given. */
    static List<Constant> in(Assumption.Comparison comparison, Map<String, Value> parameters) {
        Expression constant = comparison.constant();
        Stream<Constant> constants;
        if (comparison.test() != Assumption.Test.IS_AMONG) {
            constants = Stream.of(of(constant, parameters));
        } else if (constant instanceof Expression.ListLiteral list) {
            constants = list.elements().stream().map(element -> of(element, parameters));
        } else {
            constants = Lists.elements(of(constant, parameters).value()).stream()
                    .map(element -> new Constant(element.kind(), element));
        }
        return constants
                .limit(MOST_ELEMENTS)
                .filter(each -> each.kind() != Value.Kind.NULL)
                .map(Constant::small)
                .toList();
    }

    private static Constant of(Expression expression, Map<String, Value> parameters) {
        if (expression instanceof Expression.ListLiteral) {
            return new Constant(Value.Kind.LIST, NullValue.NULL);
        }
        Value value = expression instanceof Expression.Parameter parameter
                ? parameters.getOrDefault(parameter.name(), NullValue.NULL)
                : expression instanceof Expression.Literal literal ? literal.value() : NullValue.NULL;
        return new Constant(temporalKind(expression).orElse(value.kind()), value);
    }

    /** Constants are remembered, so a large one is cut down to its kind. */
    private Constant small() {
        boolean kept = value instanceof StringValue text
                ? text.value().length() < GraphSampler.LONGEST_TEXT
                : kind == Value.Kind.INTEGER || kind == Value.Kind.FLOAT || kind == Value.Kind.BOOLEAN;
        return kept ? this : new Constant(kind, NullValue.NULL);
    }

    private static Optional<Value.Kind> temporalKind(Expression expression) {
        if (expression instanceof Expression.Binary shift
                && (shift.operator() == Expression.BinaryOperator.ADD
                        || shift.operator() == Expression.BinaryOperator.SUBTRACT)) {
            return temporalKind(shift.left()).filter(kind -> kind != Value.Kind.DURATION);
        }
        return CONSTRUCTORS.entrySet().stream()
                .filter(entry -> expression instanceof Expression.FunctionCall call
                        && call.name().equals(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
