package org.ontograph.cypher.plan;

import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.value.BooleanValue;

/** Builds conditions and takes them apart. */
public final class Conditions {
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
}
