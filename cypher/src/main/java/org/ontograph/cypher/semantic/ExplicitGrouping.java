package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Projection.SortKey;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.value.BooleanValue;

/**
 * Splits a projection in two, so that it can group by what it does not return, and sort or filter by that too.
 *
 * <pre>RETURN count(*) + 1 AS c GROUP BY n.k   becomes   WITH n.k AS key, count(*) AS total RETURN total + 1 AS c</pre>
 */
final class ExplicitGrouping {
    /** The projections as they could have been written, and the WHERE of the second. */
    record Split(Projection grouping, Projection result, @Nullable Expression where) {}

    private final Findings findings;
    private final FunctionChecker functions;
    private final Scope scope;
    private final Map<Expression, Item> grouped = new LinkedHashMap<>();

    ExplicitGrouping(Findings findings, FunctionChecker functions, Scope scope) {
        this.findings = findings;
        this.functions = functions;
        this.scope = scope;
    }

    /** Cypher 25 may sort and filter groups by an aggregate that it does not return. */
    boolean isNeeded(Projection projection, @Nullable Expression where) {
        return projection.groupBy() != null
                || (findings.version() == CypherVersion.CYPHER_25
                        && projection.items().stream().map(Item::expression).anyMatch(functions::containsAggregate)
                        && Stream.concat(projection.order().stream().map(SortKey::expression), Stream.ofNullable(where))
                                .anyMatch(functions::containsAggregate));
    }

    /** @param items those of the projection, with its star spelled out */
    Split split(Projection projection, List<Item> items, @Nullable Expression where) {
        if (projection.groupBy() != null && findings.version() == CypherVersion.CYPHER_5) {
            throw findings.error(
                    "Cypher 5 has no GROUP BY: the items beside an aggregate are its grouping keys. Begin the statement with CYPHER 25 to name them.",
                    projection.groupBy());
        }
        for (Expression key : keys(projection.groupBy(), items)) {
            grouped.putIfAbsent(
                    key,
                    key instanceof Variable variable
                            ? new Item(key, variable.name(), false)
                            : findings.hiddenItem("key", key));
        }
        List<Item> results = new ArrayList<>();
        for (Item item : items) {
            Expression result = ofGroup(item.expression(), Set.of());
            requireGrouped(result, item);
            results.add(findings.placeWith(new Item(result, item.name(), true), item));
        }
        List<SortKey> order = projection.order().stream()
                .map(key -> new SortKey(afterwards(key.expression(), items), key.descending()))
                .toList();
        Expression condition = where == null ? null : afterwards(where, items);
        boolean aggregating = grouped.keySet().stream().anyMatch(functions::isAggregate);
        List<Item> groups = grouped.isEmpty()
                ? List.of(findings.hiddenItem("key", new Literal(BooleanValue.TRUE)))
                : List.copyOf(grouped.values());
        return new Split(
                new Projection(!aggregating, false, groups, null, List.of(), null, null),
                new Projection(
                        projection.distinct(), false, results, null, order, projection.skip(), projection.limit()),
                condition);
    }

    /** A key that is the name of an item stands for that item. */
    private List<Expression> keys(Projection.@Nullable GroupBy groupBy, List<Item> items) {
        if (groupBy == null || groupBy.all()) {
            return items.stream()
                    .map(Item::expression)
                    .filter(item -> !functions.containsAggregate(item))
                    .toList();
        }
        List<Expression> keys = new ArrayList<>();
        for (Expression written : groupBy.keys()) {
            Expression key = items.stream()
                    .filter(item -> written.equals(new Variable(item.name())))
                    .map(Item::expression)
                    .findFirst()
                    .orElse(written);
            if (functions.containsAggregate(key)) {
                throw findings.error(
                        "The grouping element '" + ExpressionText.of(written)
                                + "' is not a valid grouping key, since it aggregates.",
                        written);
            }
            keys.add(key);
        }
        return keys;
    }

    private Expression afterwards(Expression expression, List<Item> items) {
        Item repeated = new ProjectedItems(items, scope).repeatedBy(expression);
        if (repeated != null) {
            return new Variable(repeated.name());
        }
        return ofGroup(
                expression,
                items.stream()
                        .filter(item -> !item.expression().equals(new Variable(item.name())))
                        .map(Item::name)
                        .collect(Collectors.toSet()));
    }

    /** @param redefined the variables that mean something else here than in the keys */
    private Expression ofGroup(Expression expression, Set<String> redefined) {
        if (functions.isAggregate(expression)) {
            return new Variable(grouped.computeIfAbsent(expression, call -> findings.hiddenItem("aggregate", call))
                    .name());
        }
        Item key = grouped.get(expression);
        if (key != null && Collections.disjoint(Expressions.freeVariables(expression), redefined)) {
            return new Variable(key.name());
        }
        return findings.placeWith(
                Expressions.mapChildren(
                        expression,
                        child -> ofGroup(child, redefined),
                        body -> ofGroupInLoop(body, Expressions.localVariables(expression), redefined)),
                expression);
    }

    /** An aggregate over the loop's own variables stays where it is, to be refused there. */
    private Expression ofGroupInLoop(Expression body, List<String> localVariables, Set<String> redefined) {
        if (functions.containsAggregate(body)
                && !Collections.disjoint(localVariables, Expressions.freeVariables(body))) {
            return body;
        }
        Set<String> inBody = new HashSet<>(redefined);
        inBody.addAll(localVariables);
        return ofGroup(body, inBody);
    }

    private void requireGrouped(Expression result, Item item) {
        for (String variable : Expressions.freeVariables(result)) {
            if (scope.has(variable) && !scope.isConstant(variable) && !grouped.containsKey(new Variable(variable))) {
                throw findings.error(
                                "The expression contains a non-grouping sub-expression `" + variable
                                        + "`. Beside aggregates, only grouping keys and constants are allowed.",
                                item)
                        .as(GqlStatus.NOT_GROUPED);
            }
        }
    }
}
