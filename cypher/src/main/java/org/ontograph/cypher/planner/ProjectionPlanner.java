package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.routine.Library;

/** Plans WITH and RETURN. */
final class ProjectionPlanner {
    private final Pipeline pipeline;
    private final Scope scope;
    private final Projection projection;
    private final Library library;
    private final Map<String, String> columns = new LinkedHashMap<>();
    private final Map<Expression, String> computed = new HashMap<>();

    /** Items wait here until a step needs them, so that a LIMIT spares the work for the rows that it drops. */
    private final Map<String, Expression> waiting = new LinkedHashMap<>();

    ProjectionPlanner(Pipeline pipeline, Scope scope, Projection projection) {
        this.pipeline = pipeline;
        this.scope = scope;
        this.projection = projection;
        this.library = pipeline.planner().library();
    }

    /** Adds the steps, and gives the variable of each column. */
    Map<String, String> plan(@Nullable Expression where) {
        List<Item> aggregating = projection.items().stream()
                .filter(item -> hasAggregate(item.expression()))
                .toList();
        projection.items().stream()
                .filter(item -> !aggregating.contains(item))
                .forEach(item -> declare(item, new Resolver(scope, Map.of())));
        if (!aggregating.isEmpty()) {
            aggregate(aggregating);
        } else if (projection.distinct()) {
            computeAll();
            pipeline.add(new RowStep.Distinct(keys()));
        }
        if (projection.limit() == null) {
            computeAll();
        }
        Scope afterwards = afterwards(projection.distinct() || !aggregating.isEmpty());
        sort(afterwards);
        slice();
        computeAll();
        if (where != null) {
            pipeline.filter(afterwards.resolve(where));
        }
        return columns;
    }

    private boolean hasAggregate(Expression expression) {
        return !Calls.aggregates(expression, library).isEmpty();
    }

    private void declare(Item item, Resolver resolver) {
        Expression value = resolver.resolve(item.expression());
        String variable;
        if (value instanceof Variable same) {
            variable = same.name();
        } else {
            variable = pipeline.planner().fresh(item.name());
            waiting.put(variable, value);
        }
        columns.put(item.name(), variable);
        computed.putIfAbsent(item.expression(), variable);
    }

    private List<String> keys() {
        return columns.values().stream().distinct().toList();
    }

    private void aggregate(List<Item> items) {
        computeAll();
        List<Aggregation> aggregations = new ArrayList<>();
        items.forEach(item -> addAggregations(item.expression(), item.name(), aggregations));

        pipeline.add(new RowStep.Aggregate(keys(), aggregations));
        Scope grouped = items.stream().anyMatch(ProjectionPlanner::hasSubquery) ? withKeysAsMaps() : scope;
        items.forEach(item -> declare(item, new Resolver(grouped, computed)));
    }

    private static boolean hasSubquery(Item item) {
        return Expressions.anyPart(item.expression(), Expression.Subquery.class::isInstance);
    }

    /** A subquery may read the grouping key {@code n.k} when {@code n} is gone, so a map of such keys stands in for it. */
    private Scope withKeysAsMaps() {
        Map<String, List<MapEntry>> maps = new LinkedHashMap<>();
        computed.forEach((key, variable) -> {
            if (key instanceof Property property
                    && property.subject() instanceof Variable subject
                    && !computed.containsKey(subject)
                    && !scope.isImported(subject.name())) {
                maps.computeIfAbsent(subject.name(), name -> new ArrayList<>())
                        .add(new MapEntry(property.key(), new Variable(variable)));
            }
        });
        Scope grouped = scope.copy();
        maps.forEach((name, entries) -> pipeline.project(grouped.declare(name), new MapLiteral(entries)));
        return grouped;
    }

    private void addAggregations(Expression expression, String hint, List<Aggregation> aggregations) {
        for (FunctionCall call : Calls.aggregates(expression, library)) {
            if (!computed.containsKey(call)) {
                String variable = pipeline.planner().fresh(hint);
                List<Expression> arguments = pipeline.liftAll(scope.resolveAll(call.arguments()));
                aggregations.add(new Aggregation(variable, new FunctionCall(call.name(), call.distinct(), arguments)));
                computed.put(call, variable);
            }
        }
    }

    /** ORDER BY and WHERE see the columns, over the older names unless rows were merged. */
    private Scope afterwards(boolean merged) {
        Scope visible = merged ? scope.afterProjection() : scope.copy();
        columns.forEach(visible::alias);
        return visible;
    }

    private void sort(Scope visible) {
        List<RowStep.Order> orders = new ArrayList<>();
        for (Projection.SortKey key : projection.order()) {
            Expression value = visible.resolve(key.expression());
            Expressions.freeVariables(value).forEach(this::compute);
            orders.add(new RowStep.Order(pipeline.bind("order", value), key.descending()));
        }
        if (!orders.isEmpty()) {
            pipeline.add(new RowStep.Sort(orders));
        }
    }

    private void slice() {
        Expression skip = projection.skip();
        Expression limit = projection.limit();
        if (skip != null || limit != null) {
            pipeline.add(new RowStep.Slice(
                    skip == null ? null : scope.resolve(skip), limit == null ? null : scope.resolve(limit)));
        }
    }

    private void compute(String variable) {
        Expression value = waiting.remove(variable);
        if (value != null) {
            Expressions.freeVariables(value).forEach(this::compute);
            pipeline.project(variable, value);
        }
    }

    private void computeAll() {
        List.copyOf(waiting.keySet()).forEach(this::compute);
    }
}
