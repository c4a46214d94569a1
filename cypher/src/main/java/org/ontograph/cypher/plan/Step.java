package org.ontograph.cypher.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;

/** One step of a {@link Plan}. */
public sealed interface Step permits MatchStep, RowStep, NestedStep, WriteStep, Pushed {
    /** What it evaluates; a variable that it takes from its input is among them. */
    List<Expression> expressions();

    /** The variables that it adds to a row. */
    default List<String> binds() {
        return List.of();
    }

    default List<Plan> subplans() {
        return List.of();
    }

    /** The variables that it, or a plan within it, takes from its input. */
    default Set<String> reads() {
        Set<String> variables = new LinkedHashSet<>();
        expressions().forEach(expression -> variables.addAll(Expressions.freeVariables(expression)));
        subplans().forEach(plan -> variables.addAll(plan.imports()));
        return variables;
    }
}
