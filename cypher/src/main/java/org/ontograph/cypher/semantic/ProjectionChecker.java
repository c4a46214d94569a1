package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Projection.SortKey;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.value.IntegerValue;

/** Checks the body of a WITH or a RETURN. */
final class ProjectionChecker {
    /** A projection and its WHERE in normal form, and the scope that follows them. */
    record Checked(Projection projection, @Nullable Expression where, Scope scope) {}

    private final Findings findings;
    private final ExpressionChecker expressions;

    ProjectionChecker(Findings findings, ExpressionChecker expressions) {
        this.findings = findings;
        this.expressions = expressions;
    }

    /** {@code kept} lists the variables to pass on before the items: those of a {@code *}, or of an outer query. */
    Checked check(Projection projection, @Nullable Expression where, Scope scope, Collection<String> kept) {
        List<Item> items = kept.isEmpty() ? projection.items() : spelledOut(projection, kept);
        Scope after = scope.successor();
        ExpressionContext itemSite = new ExpressionContext(scope, ExpressionContext.Aggregation.ALLOWED, null);
        List<Item> checked = new ArrayList<>();
        for (Item item : items) {
            StaticType type = expressions.type(item.expression(), itemSite);
            checkName(item, after);
            after.declare(item.name(), type);
            checked.add(new Item(expressions.normalized(item.expression()), item.name(), item.aliased()));
        }
        boolean grouped = new ImplicitGroupingChecker(findings, expressions.functions(), scope).check(items);
        Scope visible = after;
        if (!grouped && !projection.distinct()) {
            visible = scope.inner();
            after.own().forEach(visible::declare);
        }
        ExpressionContext site = new ExpressionContext(
                visible, ExpressionContext.Aggregation.MISPLACED, new ProjectedItems(items, scope));
        List<SortKey> order = new ArrayList<>();
        for (SortKey key : projection.order()) {
            order.add(new SortKey(sortKey(key.expression(), site), key.descending()));
        }
        Projection result = new Projection(
                projection.distinct(),
                false,
                checked,
                null,
                order,
                rowCount(projection.skip(), "SKIP", 0),
                rowCount(projection.limit(), "LIMIT", 0));
        return new Checked(result, expressions.checkCondition(where, site), after);
    }

    static List<Item> spelledOut(Projection projection, Collection<String> variables) {
        Set<String> kept = new LinkedHashSet<>(variables);
        projection.items().forEach(item -> kept.remove(item.name()));
        List<Item> items = new ArrayList<>();
        for (String variable : kept) {
            items.add(Item.keeping(variable));
        }
        items.addAll(projection.items());
        return items;
    }

    private void checkName(Item item, Scope after) {
        if (after.own().containsKey(item.name())) {
            throw findings.error("Multiple result columns with the same name are not supported", item)
                    .as(GqlStatus.DUPLICATE_ITEM);
        }
        if (after.reserves(item.name()) && !item.expression().equals(new Variable(item.name()))) {
            throw findings.errorAtVariable(
                    "The variable `" + item.name()
                            + "` is shadowing a variable with the same name from the outer scope and needs to be"
                            + " renamed",
                    item);
        }
    }

    private Expression sortKey(Expression key, ExpressionContext site) {
        Item repeated = Objects.requireNonNull(site.projected()).repeatedBy(key);
        if (repeated != null) {
            expressions.standFor(repeated, key, site);
        } else {
            expressions.type(key, site);
        }
        return expressions.normalized(key);
    }

    /** Checks a number of rows, which must be known before the first row is. */
    @Nullable
    Expression rowCount(@Nullable Expression count, String keyword, int least) {
        if (count == null) {
            return null;
        }
        findings.refuseSubqueries(count, keyword);
        if (!Expressions.freeVariables(count).isEmpty()) {
            throw findings.error(
                    "It is not allowed to refer to variables in " + keyword + ", so that the value for " + keyword
                            + " can be statically calculated.",
                    count);
        }
        if (count instanceof Literal literal
                && !(literal.value() instanceof IntegerValue integer && integer.value() >= least)) {
            throw findings.error(
                    "Invalid input. '" + ExpressionText.of(count) + "' is not a valid value. Must be a "
                            + (least == 0 ? "non-negative" : "positive") + " integer.",
                    count);
        }
        return expressions.check(count, StaticType.INTEGER, Scope.empty());
    }
}
