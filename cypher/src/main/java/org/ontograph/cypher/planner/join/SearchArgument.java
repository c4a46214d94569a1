package org.ontograph.cypher.planner.join;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.MatchStep.Choice;
import org.ontograph.cypher.routine.Library;

/**
 * A condition as an access path can use it: something about one variable, compared with a value.
 *
 * @param subject the variable, its id or one of its properties
 * @param needs the variables that the value reads
 */
record SearchArgument(
        Expression subject, BinaryOperator operator, Expression value, Set<String> needs, Expression condition) {

    /** Each way to read the conditions so, by the subject's variable. */
    static Map<String, List<SearchArgument>> in(List<Expression> conditions, Library library) {
        Map<String, List<SearchArgument>> found = new HashMap<>();
        for (Expression condition : conditions) {
            if (condition instanceof Binary binary) {
                BinaryOperator mirrored = mirrored(binary.operator());
                if (mirrored != null
                        || binary.operator() == BinaryOperator.IN
                        || binary.operator() == BinaryOperator.STARTS_WITH) {
                    add(binary, condition, library, found);
                }
                if (mirrored != null) {
                    add(
                            new Binary(mirrored, /* left= */ binary.right(), /* right= */ binary.left()),
                            condition,
                            library,
                            found);
                }
            }
        }
        return found;
    }

    boolean isEquality() {
        return operator == BinaryOperator.EQUAL || operator == BinaryOperator.IN;
    }

    Choice choice() {
        return new Choice(value, operator == BinaryOperator.IN);
    }

    /** Null unless the subject is a property. */
    @Nullable
    String key() {
        return subject instanceof Property property ? property.key() : null;
    }

    private static void add(
            Binary comparison, Expression condition, Library library, Map<String, List<SearchArgument>> found) {
        Expression subject = comparison.left();
        Expression owner = subject instanceof Property property
                ? property.subject()
                : subject instanceof FunctionCall call && Conditions.isIdOf(call)
                        ? call.arguments().get(0)
                        : subject;
        Expression value = comparison.right();
        if (owner instanceof Variable variable && Calls.isDeterministic(value, library)) {
            found.computeIfAbsent(variable.name(), first -> new ArrayList<>())
                    .add(new SearchArgument(
                            subject, comparison.operator(), value, Expressions.freeVariables(value), condition));
        }
    }

    private static @Nullable BinaryOperator mirrored(BinaryOperator operator) {
        return switch (operator) {
            case EQUAL -> operator;
            case LESS -> BinaryOperator.GREATER;
            case LESS_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
            case GREATER -> BinaryOperator.LESS;
            case GREATER_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
            default -> null;
        };
    }
}
