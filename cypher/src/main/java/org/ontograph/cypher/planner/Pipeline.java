package org.ontograph.cypher.planner;

import static org.ontograph.cypher.plan.Concatenation.concat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.planner.cardinality.RowEstimator;

/** A plan while it is built: its steps so far, and the variables that they and its arguments bind. */
final class Pipeline {
    /** A subquery in an expression is planned before the rows that evaluate it are known. */
    private static final double FEWEST_EVALUATIONS = 20;

    private final Planner planner;
    private final Predicate<String> isArgument;
    private final Set<String> bound = new HashSet<>();
    private final List<Step> steps = new ArrayList<>();

    private final Supplier<RowEstimator> start;
    private final boolean isRoot;
    private final boolean runsOnce;

    /** Estimating may sample the graph, so steps wait here until an estimate is asked for. */
    private final Queue<Step> unestimated = new ArrayDeque<>();

    private @Nullable RowEstimator estimator;

    private Pipeline(
            Planner planner,
            Predicate<String> isArgument,
            Supplier<RowEstimator> start,
            boolean isRoot,
            boolean runsOnce) {
        this.planner = planner;
        this.isArgument = isArgument;
        this.start = start;
        this.isRoot = isRoot;
        this.runsOnce = runsOnce;
    }

    static Pipeline root(Planner planner, RowEstimator estimator) {
        return new Pipeline(planner, variable -> false, () -> estimator, true, true);
    }

    Planner planner() {
        return planner;
    }

    /** A plan that takes this one's rows as its arguments, and is finished before this one goes on. */
    Pipeline nested() {
        return new Pipeline(
                planner, this::isBound, () -> estimator().nested(estimator().rows()), false, hasSingleRow());
    }

    /** A plan for a subquery in an expression, which sees these variables. */
    Pipeline inExpression(Collection<String> variables) {
        return new Pipeline(
                planner,
                new HashSet<>(variables)::contains,
                () -> estimator()
                        .nested(Math.max(FEWEST_EVALUATIONS, estimator().rows())),
                false,
                false);
    }

    /** A plan that runs for one row at a time, and sees only some of its variables. */
    Pipeline detached(Predicate<String> isVisible) {
        return new Pipeline(planner, isVisible, () -> estimator().nested(1), false, false);
    }

    /** What is expected of the rows that the steps so far give. */
    RowEstimator estimator() {
        if (estimator == null) {
            estimator = start.get();
        }
        while (!unestimated.isEmpty()) {
            estimator.follow(unestimated.remove());
        }
        return estimator;
    }

    /** Whether the steps so far are sure to give one row. */
    boolean hasSingleRow() {
        return runsOnce && steps.stream().allMatch(RowStep.Project.class::isInstance);
    }

    /** Whether what a step builds lasts for the whole statement. Writes could outdate it between a subquery's runs. */
    boolean keepsTables() {
        return isRoot || !planner.writes();
    }

    Plan build() {
        return new Plan(planner.fresh("argument"), Eagerness.separate(steps));
    }

    boolean isBound(String variable) {
        return bound.contains(variable) || isArgument.test(variable);
    }

    boolean canEvaluate(Expression expression) {
        return planner.variablesOf(expression).stream().allMatch(this::isBound);
    }

    /** The variables that the expression reads and no step binds yet. */
    Set<String> missing(Expression expression) {
        Set<String> variables = new HashSet<>(planner.variablesOf(expression));
        variables.removeIf(this::isBound);
        return variables;
    }

    void add(Step step) {
        bound.addAll(step.binds());
        planner.facts().observe(step);
        unestimated.add(step);
        Step fused = steps.isEmpty() ? null : fuse(steps.get(steps.size() - 1), step);
        if (fused == null) {
            steps.add(step);
        } else {
            steps.set(steps.size() - 1, fused);
        }
    }

    /** Keeps a script of thousands of CREATE clauses, or a wide projection, from becoming as many operators. */
    private @Nullable Step fuse(Step first, Step second) {
        if (first instanceof RowStep.Project a && second instanceof RowStep.Project b) {
            return new RowStep.Project(concat(a.bindings(), b.bindings()));
        }
        if (first instanceof WriteStep.Create a
                && second instanceof WriteStep.Create b
                && !Effects.of(List.of(b)).searches()) {
            return new WriteStep.Create(concat(a.creations(), b.creations()));
        }
        return null;
    }

    void filter(Expression condition) {
        filter(List.of(condition));
    }

    /** Tests the cheap conditions first, so that fewer rows reach a subquery. */
    void filter(List<Expression> conditions) {
        List<Expression> plain = new ArrayList<>();
        List<Expression> costly = new ArrayList<>();
        conditions.stream()
                .flatMap(condition -> Conditions.conjuncts(condition).stream())
                .forEach(part -> (Calls.isCostly(part, planner.library()) ? costly : plain).add(part));
        if (!plain.isEmpty()) {
            add(new RowStep.Filter(Conditions.all(plain)));
        }
        costly.forEach(this::filterCostly);
    }

    private void filterCostly(Expression condition) {
        Expression asked =
                condition instanceof Unary not && not.operator() == UnaryOperator.NOT ? not.operand() : condition;
        if (asked instanceof NestedPlan nested
                && nested.subquery() instanceof NestedStep.Subquery subquery
                && subquery.kind() == SubqueryKind.EXISTS
                && planner.rules().allows(Rule.SEMI_JOIN)) {
            add(new Apply(subquery.plan(), condition instanceof NestedPlan ? Join.SEMI : Join.ANTI, false));
        } else {
            add(new RowStep.Filter(lift(condition)));
        }
    }

    void project(String variable, Expression value) {
        Expression lifted =
                Calls.isBatched(value, planner.library()) ? Expressions.mapChildren(value, this::lift) : lift(value);
        add(new RowStep.Project(List.of(new Binding(variable, lifted))));
    }

    /** A variable that holds the value. */
    String bind(String hint, Expression value) {
        if (value instanceof Variable variable) {
            return variable.name();
        }
        String variable = planner.fresh(hint);
        project(variable, value);
        return variable;
    }

    /** The variable, or a copy if it is an argument's: what a plan gives must be null when it gives no row. */
    String own(String variable) {
        if (!isArgument.test(variable)) {
            return variable;
        }
        String copy = planner.fresh(variable);
        project(copy, new Variable(variable));
        return copy;
    }

    /** See {@link SubqueryLifter}. */
    Expression lift(Expression expression) {
        return new SubqueryLifter(this, List.of()).lift(expression);
    }

    List<Expression> liftAll(List<Expression> expressions) {
        return expressions.stream().map(this::lift).toList();
    }
}
