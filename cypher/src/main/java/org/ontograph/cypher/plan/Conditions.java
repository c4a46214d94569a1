package org.ontograph.cypher.plan;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.value.BooleanValue;

/** Builds conditions and takes them apart. */
public final class Conditions {
    private static final Set<BinaryOperator> COMPARISONS = EnumSet.of(
            BinaryOperator.EQUAL,
            BinaryOperator.NOT_EQUAL,
            BinaryOperator.LESS,
            BinaryOperator.LESS_OR_EQUAL,
            BinaryOperator.GREATER,
            BinaryOperator.GREATER_OR_EQUAL,
            BinaryOperator.IN,
            BinaryOperator.STARTS_WITH,
            BinaryOperator.ENDS_WITH,
            BinaryOperator.CONTAINS);
    private static final Set<String> ACCESSORS = Set.of("id", "elementId", "type", "startNode", "endNode");

    private Conditions() {}

    /** The conditions that must each hold for this one to hold. */
    public static List<Expression> conjuncts(Expression condition) {
        if (condition instanceof Logical logical && logical.operator() == LogicalOperator.AND) {
            return logical.operands().stream()
                    .flatMap(operand -> conjuncts(operand).stream())
                    .toList();
        }
        if (condition instanceof HasLabels has && has.labels() instanceof LabelExpression.And all) {
            return all.operands().stream()
                    .flatMap(labels -> conjuncts(new HasLabels(has.subject(), labels)).stream())
                    .toList();
        }
        return List.of(condition);
    }

    public static Expression all(List<Expression> conditions) {
        if (conditions.isEmpty()) {
            return new Literal(BooleanValue.TRUE);
        }
        return conditions.size() == 1 ? conditions.get(0) : new Logical(LogicalOperator.AND, List.copyOf(conditions));
    }

    public static Expression same(String variable, String other) {
        return new Binary(BinaryOperator.EQUAL, new Variable(variable), new Variable(other));
    }

    public static Expression hasProperty(String variable, String key, Expression value) {
        return new Binary(BinaryOperator.EQUAL, new Property(new Variable(variable), key), value);
    }

    /** The condition, with a variable standing for a value while it is tested. */
    public static Expression let(String variable, Expression value, Expression condition) {
        return new Quantified(Quantifier.ALL, variable, new ListLiteral(List.of(value)), condition);
    }

    public static boolean isIdOf(FunctionCall call) {
        return call.name().equals("id") || call.name().equals("elementId");
    }

    /** Whether it only reads and compares, so that it is harmless to evaluate for more rows than the text asks. */
    public static boolean cannotFail(Expression expression) {
        boolean harmless;
        if (expression instanceof Binary binary) {
            harmless = COMPARISONS.contains(binary.operator());
        } else if (expression instanceof Unary unary) {
            harmless = unary.operator() == UnaryOperator.IS_NULL
                    || unary.operator() == UnaryOperator.IS_NOT_NULL
                    || (unary.operator() == UnaryOperator.NOT && isTruthValue(unary.operand()));
        } else if (expression instanceof Logical logical) {
            harmless = logical.operands().stream().allMatch(Conditions::isTruthValue);
        } else if (expression instanceof Property property) {
            // A property of a property is a part of a date or a point, which other values lack.
            harmless = !(property.subject() instanceof Property);
        } else if (expression instanceof FunctionCall call) {
            harmless = ACCESSORS.contains(call.name());
        } else {
            harmless = expression instanceof Literal
                    || expression instanceof Parameter
                    || expression instanceof Variable
                    || expression instanceof ListLiteral
                    || (expression instanceof HasLabels
                            && Expressions.children(expression).size() == 1);
        }
        return harmless && Expressions.children(expression).stream().allMatch(Conditions::cannotFail);
    }

    /** Whether it is true, false or null for any row, where a variable or a property might be something else. */
    public static boolean isTruthValue(Expression expression) {
        return expression instanceof Logical
                || expression instanceof HasLabels
                || (expression instanceof Unary unary
                        && unary.operator() != UnaryOperator.NEGATE
                        && unary.operator() != UnaryOperator.PLUS)
                || (expression instanceof Binary binary && COMPARISONS.contains(binary.operator()));
    }
}
