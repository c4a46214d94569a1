package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.value.NullValue;

/** The rule that, beside its aggregates, an item may use only grouping keys that are variables or their properties. */
final class ImplicitGroupingChecker {
    private final Findings findings;
    private final FunctionChecker functions;
    private final Scope scope;
    private final List<Expression> keys = new ArrayList<>();

    ImplicitGroupingChecker(Findings findings, FunctionChecker functions, Scope scope) {
        this.findings = findings;
        this.functions = functions;
        this.scope = scope;
    }

    /** Tells whether the items aggregate. */
    boolean check(List<Item> items) {
        List<Item> aggregating = new ArrayList<>();
        for (Item item : items) {
            if (functions.containsAggregate(item.expression())) {
                aggregating.add(item);
            } else if (isSimple(item.expression())) {
                keys.add(item.expression());
            }
        }
        for (Item item : aggregating) {
            for (String variable : Expressions.freeVariablesOutside(keys, withoutAggregates(item.expression()))) {
                if (scope.has(variable) && !scope.isConstant(variable) && !keys.contains(new Variable(variable))) {
                    throw findings.error(
                                    "Aggregation column contains implicit grouping expressions. Make each value that stands"
                                            + " beside an aggregate an item of its own, or compute it in a later WITH."
                                            + " Illegal expression(s): " + variable,
                                    item)
                            .as(GqlStatus.NOT_GROUPED);
                }
            }
        }
        return !aggregating.isEmpty();
    }

    private static boolean isSimple(Expression key) {
        return key instanceof Variable || (key instanceof Property property && property.subject() instanceof Variable);
    }

    private Expression withoutAggregates(Expression expression) {
        return functions.isAggregate(expression)
                ? new Literal(NullValue.NULL)
                : Expressions.mapChildren(expression, this::withoutAggregates);
    }
}
