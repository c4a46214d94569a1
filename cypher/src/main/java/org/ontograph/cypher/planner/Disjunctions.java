package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.BooleanValue;

/** Rewrites an OR so that an access path can serve it. */
final class Disjunctions {
    private static final int MOST_CASES = 6;

    private Disjunctions() {}

    /**
     * <pre>n.k = $a OR n.k = $b   becomes   n.k IN [$a, $b]</pre>
     */
    static Expression asMembership(Expression condition, Library library) {
        if (!(condition instanceof Logical any && any.operator() == LogicalOperator.OR)
                || !(any.operands().get(0) instanceof Binary first && first.left() instanceof Property subject)) {
            return condition;
        }
        List<Expression> choices = new ArrayList<>();
        for (Expression operand : any.operands()) {
            if (!(operand instanceof Binary binary
                    && binary.operator() == BinaryOperator.EQUAL
                    && binary.left().equals(subject)
                    && Conditions.cannotFail(binary.right())
                    && Calls.isConstant(binary.right(), library))) {
                return condition;
            }
            choices.add(binary.right());
        }
        return new Binary(BinaryOperator.IN, subject, new ListLiteral(choices));
    }

    /**
     * Conditions of which exactly one holds whenever the OR does: each side, while none before it is true. There are none
     * if a side could fail, since an OR forgives that when another side is true.
     */
    static List<Expression> cases(Expression condition) {
        List<Expression> sides = sides(condition);
        if (sides.size() > MOST_CASES || !Conditions.cannotFail(condition)) {
            return List.of();
        }
        List<Expression> cases = new ArrayList<>();
        List<Expression> excluded = new ArrayList<>();
        for (Expression side : sides) {
            cases.add(Conditions.all(
                    Stream.concat(Stream.of(side), excluded.stream()).toList()));
            excluded.add(
                    new Case(List.of(new When(side, new Literal(BooleanValue.FALSE))), new Literal(BooleanValue.TRUE)));
        }
        return cases;
    }

    private static List<Expression> sides(Expression condition) {
        if (condition instanceof Logical any && any.operator() == LogicalOperator.OR) {
            return any.operands();
        }
        if (condition instanceof HasLabels has && has.labels() instanceof LabelExpression.Or any) {
            return any.operands().stream()
                    .<Expression>map(labels -> new HasLabels(has.subject(), labels))
                    .toList();
        }
        return List.of();
    }
}
