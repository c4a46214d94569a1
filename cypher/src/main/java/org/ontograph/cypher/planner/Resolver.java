package org.ontograph.cypher.planner;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.Plan;

/** Rewrites an expression from the names of the text to the variables of the plan, and plans its subqueries. */
final class Resolver {
    private final Scope scope;
    private final Map<Expression, String> computed;

    /** @param computed expressions of the text whose value a variable already holds */
    Resolver(Scope scope, Map<Expression, String> computed) {
        this.scope = scope;
        this.computed = computed;
    }

    Expression resolve(Expression expression) {
        if (expression instanceof Variable variable) {
            return new Variable(scope.variable(variable.name()));
        }
        String holder = computed.isEmpty() ? null : computed.get(expression);
        if (holder != null) {
            return new Variable(holder);
        } else if (expression instanceof Comprehension e) {
            Expression list = resolve(e.list());
            Resolver body = iterating(e.variable(), list);
            return new Comprehension(
                    body.scope.variable(e.variable()),
                    list,
                    e.where() == null ? null : body.resolve(e.where()),
                    e.result() == null ? null : body.resolve(e.result()));
        } else if (expression instanceof Quantified e) {
            Expression list = resolve(e.list());
            Resolver body = iterating(e.variable(), list);
            return new Quantified(e.quantifier(), body.scope.variable(e.variable()), list, body.resolve(e.predicate()));
        } else if (expression instanceof Reduce e) {
            return reduction(e, binding(e.accumulator()).binding(e.variable()));
        } else if (expression instanceof Expression.AllReduce e) {
            Resolver body =
                    binding(e.reduction().accumulator()).binding(e.reduction().variable());
            return new Expression.AllReduce(reduction(e.reduction(), body), body.resolve(e.predicate()));
        } else if (expression instanceof Expression.MapComprehension e) {
            Resolver body = (e.keyVariable() == null ? this : binding(e.keyVariable())).binding(e.variable());
            return new Expression.MapComprehension(
                    body.scope.find(e.keyVariable()),
                    body.scope.variable(e.variable()),
                    resolve(e.source()),
                    e.where() == null ? null : body.resolve(e.where()),
                    body.resolve(e.key()),
                    body.resolve(e.value()));
        } else if (expression instanceof Subquery subquery) {
            return plan(subquery);
        } else if (expression instanceof FunctionCall size
                && size.name().equals("size")
                && size.arguments().get(0) instanceof Subquery listed
                && listed.kind() == SubqueryKind.COLLECT
                && !computed.containsKey(listed)) {
            return plan(new Subquery(SubqueryKind.COUNT, listed.query()));
        } else if (expression instanceof FunctionCall call && scope.csvPosition() != null) {
            if (call.name().equals("file")) {
                return new Variable(scope.csvPosition().file());
            } else if (call.name().equals("linenumber")) {
                return new Variable(scope.csvPosition().line());
            }
        }
        return Expressions.mapChildren(expression, this::resolve);
    }

    private Reduce reduction(Reduce reduce, Resolver body) {
        return new Reduce(
                body.scope.variable(reduce.accumulator()),
                resolve(reduce.initial()),
                body.scope.variable(reduce.variable()),
                resolve(reduce.list()),
                body.resolve(reduce.step()));
    }

    private Resolver iterating(String name, Expression list) {
        Resolver body = binding(name);
        scope.planner().facts().iterate(body.scope.variable(name), list);
        return body;
    }

    private Resolver binding(String name) {
        Scope inner = scope.copy();
        inner.declare(name);
        Map<Expression, String> unshadowed = new HashMap<>(computed);
        unshadowed.keySet().removeIf(known -> Expressions.freeVariables(known).contains(name));
        return new Resolver(inner, unshadowed);
    }

    private Expression plan(Subquery subquery) {
        Planner planner = scope.planner();
        Pipeline pipeline = scope.pipeline().inExpression(scope.variables());
        Map<String, String> columns =
                ClausePlanner.query(subquery.query(), pipeline, branch -> scope.importing(scope.names()));
        String collected = subquery.kind() == SubqueryKind.COLLECT
                ? pipeline.own(columns.values().iterator().next())
                : null;
        Plan plan = new Optimizer(planner.library())
                .optimize(
                        pipeline.build(),
                        Stream.ofNullable(collected).toList(),
                        subquery.kind() != SubqueryKind.EXISTS);
        return new NestedPlan(
                new NestedStep.Subquery(subquery.kind(), plan, collected),
                plan.imports().stream().<Expression>map(Variable::new).toList());
    }
}
