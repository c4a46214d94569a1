package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.routine.Library;

/**
 * Moves subqueries and costly calls out of an expression into steps of their own, where they run once for a batch of
 * rows. A subquery in an AND or an OR leaves out the rows that other operands decide. Whatever else only some rows
 * evaluate stays where it is.
 */
final class SubqueryLifter {
    private final Pipeline pipeline;
    private final Library library;
    private final List<Expression> unless;

    /** @param unless conditions, any of which keeps a row from evaluating the expression */
    SubqueryLifter(Pipeline pipeline, List<Expression> unless) {
        this.pipeline = pipeline;
        this.library = pipeline.planner().library();
        this.unless = unless;
    }

    Expression lift(Expression expression) {
        if (!Calls.isCostly(expression, library) || isChoice(expression)) {
            return expression;
        }
        if (expression instanceof Logical logical && logical.operator() != LogicalOperator.XOR) {
            return liftOperands(logical);
        }
        if (expression instanceof NestedPlan nested && pipeline.canEvaluate(nested)) {
            String variable = pipeline.planner().anonymous();
            pipeline.add(new NestedStep.Rollup((NestedStep.Subquery) nested.subquery(), variable, unless));
            return new Variable(variable);
        }
        if (Calls.isBatched(expression, library) && unless.isEmpty() && pipeline.canEvaluate(expression)) {
            return new Variable(pipeline.bind("anon", expression));
        }
        return Expressions.mapChildren(expression, this::lift, loopBody -> loopBody);
    }

    private static boolean isChoice(Expression expression) {
        return expression instanceof Case
                || (expression instanceof FunctionCall call && call.name().equals("coalesce"));
    }

    /** The cheap operands go first, and each spares those after it. */
    private Expression liftOperands(Logical logical) {
        List<Expression> cheapFirst = new ArrayList<>(logical.operands());
        cheapFirst.sort(Comparator.comparing(operand -> Calls.isCostly(operand, library)));
        List<Expression> operands = new ArrayList<>();
        SubqueryLifter rest = this;
        for (Expression operand : cheapFirst) {
            Expression lifted = rest.lift(operand);
            operands.add(lifted);
            if (canTestAhead(lifted)) {
                rest = rest.sparing(
                        logical.operator() == LogicalOperator.OR ? lifted : new Unary(UnaryOperator.NOT, lifted));
            }
        }
        return new Logical(logical.operator(), operands);
    }

    private boolean canTestAhead(Expression condition) {
        return !Calls.isCostly(condition, library)
                && Calls.isDeterministic(condition, library)
                && pipeline.canEvaluate(condition);
    }

    private SubqueryLifter sparing(Expression condition) {
        return new SubqueryLifter(
                pipeline, Stream.concat(unless.stream(), Stream.of(condition)).toList());
    }
}
