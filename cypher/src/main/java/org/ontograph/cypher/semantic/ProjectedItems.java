package org.ontograph.cypher.semantic;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection.Item;

/** The items of a projection, which stand for their results where its ORDER BY or WHERE repeats them. */
final class ProjectedItems {
    private final List<Item> items;
    private final Set<String> redefined;
    private final Scope before;

    ProjectedItems(List<Item> items, Scope before) {
        this(items, new HashSet<>(), before);
        for (Item item : items) {
            if (!item.expression().equals(new Variable(item.name()))) {
                redefined.add(item.name());
            }
        }
    }

    private ProjectedItems(List<Item> items, Set<String> redefined, Scope before) {
        this.items = items;
        this.redefined = redefined;
        this.before = before;
    }

    /** The items as seen from where a variable has another meaning. */
    ProjectedItems without(String variable) {
        Set<String> more = new HashSet<>(redefined);
        more.add(variable);
        return new ProjectedItems(
                items.stream().filter(item -> !item.name().equals(variable)).toList(), more, before);
    }

    /** The item that a whole sort key or condition repeats, even where the projection gives its variables new values. */
    @Nullable
    Item repeatedBy(Expression whole) {
        if (whole instanceof Literal
                || (whole instanceof Variable variable
                        && items.stream().anyMatch(item -> item.name().equals(variable.name())))) {
            return null;
        }
        for (Item item : items) {
            if (same(item.expression(), whole)) {
                return item;
            }
        }
        return null;
    }

    /** The item that a part of a sort key or condition repeats. */
    @Nullable
    Item repeatedByPart(Expression part) {
        Item item = repeatedBy(part);
        return item != null && Collections.disjoint(Expressions.freeVariables(part), redefined) ? item : null;
    }

    boolean wasVisible(String variable) {
        return before.has(variable);
    }

    private static boolean same(Expression one, Expression other) {
        return one.getClass() == other.getClass() && folded(one).equals(folded(other));
    }

    private static Expression folded(Expression expression) {
        Expression result = Expressions.mapChildren(expression, ProjectedItems::folded);
        return result instanceof FunctionCall call
                ? new FunctionCall(call.name().toLowerCase(Locale.ROOT), call.distinct(), call.arguments())
                : result;
    }
}
