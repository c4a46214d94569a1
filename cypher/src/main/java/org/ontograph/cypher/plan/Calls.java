package org.ontograph.cypher.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Library;

/** What the functions in an expression mean for planning it. */
public final class Calls {
    private Calls() {}

    public static CypherFunction function(FunctionCall call, Library library) {
        return requireNonNull(library.function(call.name()), call.name());
    }

    public static boolean isAggregate(Expression expression, Library library) {
        return expression instanceof FunctionCall call
                && function(call, library).body() instanceof CypherFunction.Aggregating;
    }

    /** Whether an aggregate gives the same however often a value comes. */
    public static boolean ignoresRepeats(FunctionCall aggregate) {
        return aggregate.distinct()
                || aggregate.name().equals("min")
                || aggregate.name().equals("max");
    }

    public static boolean isBatched(Expression expression, Library library) {
        return expression instanceof FunctionCall call
                && function(call, library).body() instanceof CypherFunction.Batched;
    }

    /** Whether it holds a subquery or a function that takes batches, which are better not run row by row. */
    public static boolean isCostly(Expression expression, Library library) {
        return Expressions.anyPart(expression, part -> part instanceof NestedPlan || isBatched(part, library));
    }

    /** The calls of aggregating functions, but not those in a subquery. */
    public static List<FunctionCall> aggregates(Expression expression, Library library) {
        if (isAggregate(expression, library)) {
            return List.of((FunctionCall) expression);
        }
        List<FunctionCall> found = new ArrayList<>();
        Expressions.children(expression).forEach(child -> found.addAll(aggregates(child, library)));
        return found;
    }

    /** Whether it gives the same value each time for the same row and graph. */
    public static boolean isDeterministic(Expression expression, Library library) {
        return !Expressions.anyPart(
                expression,
                part -> isRandom(part, library)
                        || (part instanceof NestedPlan nested
                                && !isDeterministic(((NestedStep.Subquery) nested.subquery()).plan(), library)));
    }

    public static boolean isDeterministic(Step step, Library library) {
        for (Expression expression : step.expressions()) {
            if (!isDeterministic(expression, library)) {
                return false;
            }
        }
        for (Plan plan : step.subplans()) {
            if (!isDeterministic(plan, library)) {
                return false;
            }
        }
        return true;
    }

    public static boolean isDeterministic(Plan plan, Library library) {
        return plan.steps().stream().allMatch(step -> isDeterministic(step, library));
    }

    /** Whether it has one value for a whole run, whatever the row and whatever the statement writes. */
    public static boolean isConstant(Expression expression, Library library) {
        return !Expressions.anyPart(
                expression, part -> part instanceof Variable || part instanceof NestedPlan || isRandom(part, library));
    }

    private static boolean isRandom(Expression expression, Library library) {
        return expression instanceof FunctionCall call
                && !function(call, library).deterministic();
    }
}
