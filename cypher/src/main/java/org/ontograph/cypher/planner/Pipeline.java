package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep;

/** A plan while it is built: its steps so far, and the variables that they and its arguments bind. */
final class Pipeline {
    private final Planner planner;
    private final Predicate<String> isArgument;
    private final Set<String> bound = new HashSet<>();
    private final List<Step> steps = new ArrayList<>();

    Pipeline(Planner planner, Collection<String> arguments) {
        this(planner, new HashSet<>(arguments)::contains);
    }

    private Pipeline(Planner planner, Predicate<String> isArgument) {
        this.planner = planner;
        this.isArgument = isArgument;
    }

    Planner planner() {
        return planner;
    }

    /** A plan that takes this one's rows as its arguments, and is finished before this one goes on. */
    Pipeline nested() {
        return new Pipeline(planner, this::isBound);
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

    private static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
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
        costly.forEach(part -> add(new RowStep.Filter(lift(part))));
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
