package org.ontograph.store.mapped.pushdown;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.store.pushdown.Fragments;
import org.ontograph.store.pushdown.Untranslatable;

/** The first steps of a plan, as many as SQL can do, and what is left to the operators. */
final class TranslatedPrefix {
    private final Statement statement;
    private final StepTranslator translator;
    private final Set<String> results;
    private final List<Step> taken = new ArrayList<>();

    /** Projections that SQL cannot do, and that wait until it has joined, sorted and sliced. */
    private final List<Step> postponed = new ArrayList<>();

    private final List<Step> rest;
    private Relation relation = Relation.unit();

    /** @param hasAllRows whether each input row is an argument of its own, so that it may be aggregated by itself */
    TranslatedPrefix(Statement statement, List<Step> steps, Set<String> results, boolean hasAllRows) {
        this.statement = statement;
        this.translator = new StepTranslator(statement);
        this.results = results;
        this.rest = new ArrayList<>(steps);
        boolean goesOn = true;
        while (goesOn && !rest.isEmpty()) {
            goesOn = take(rest.remove(0), hasAllRows);
        }
        if (!hasAllRows) {
            keepBestOfEachInput();
        }
        rest.addAll(0, postponed);
    }

    Relation relation() {
        return relation;
    }

    List<Step> taken() {
        return taken;
    }

    List<Step> rest() {
        return rest;
    }

    /** Has SQL fetch the properties that the next steps read, so that those need not load whole rows. */
    void fetchProperties(UnaryOperator<String> freshName) {
        Map<Expression, Variable> fetched = new HashMap<>();
        UnaryOperator<Expression> rewrite = expression -> replaceProperties(expression, fetched, freshName);
        for (int at = 0; at < rest.size(); at++) {
            Step step = rest.get(at);
            if (step instanceof Filter filter) {
                rest.set(at, new Filter(rewrite.apply(filter.condition())));
            } else if (step instanceof Project project) {
                rest.set(
                        at,
                        new Project(project.bindings().stream()
                                .map(each -> new Binding(each.variable(), rewrite.apply(each.value())))
                                .toList()));
            } else if (step instanceof Aggregate aggregate) {
                rest.set(
                        at,
                        new Aggregate(
                                aggregate.keys(),
                                aggregate.aggregations().stream()
                                        .map(each -> new Aggregation(
                                                each.variable(), (FunctionCall) rewrite.apply(each.call())))
                                        .toList()));
                return;
            } else if (!(step instanceof Sort)) {
                return;
            }
        }
    }

    private Expression replaceProperties(
            Expression expression, Map<Expression, Variable> fetched, UnaryOperator<String> freshName) {
        if (expression instanceof Property property
                && property.subject() instanceof Variable subject
                && relation.branches().stream()
                        .allMatch(branch -> branch.terms().get(subject.name()) instanceof Term.Element)) {
            if (!fetched.containsKey(property)) {
                Binding binding = new Binding(freshName.apply(subject.name() + "." + property.key()), property);
                if (!attempt(new Project(List.of(binding)))) {
                    return property;
                }
                fetched.put(property, new Variable(binding.variable()));
            }
            return requireNonNull(fetched.get(property));
        }
        return Expressions.mapChildren(expression, child -> replaceProperties(child, fetched, freshName));
    }

    /** Where only the best few of all rows are wanted, no input row need give more than so many. The steps stay. */
    private void keepBestOfEachInput() {
        if (rest.size() > 1
                && rest.get(0) instanceof Sort
                && rest.get(1) instanceof Slice slice
                && slice.skip() == null) {
            translate(relation, rest.get(0))
                    .flatMap(sorted -> translate(sorted, slice))
                    .ifPresent(best -> relation = best.orderedBy(List.of()));
        }
    }

    /** Whether it took all of the step, or could postpone the rest. */
    private boolean take(Step step, boolean hasAllRows) {
        if (step instanceof Project project) {
            return takeBindings(project);
        } else if (step instanceof Filter filter) {
            List<Expression> left = new ArrayList<>(Conditions.conjuncts(filter.condition()));
            left.removeIf(condition -> attempt(new Filter(condition)));
            if (!left.isEmpty()) {
                rest.add(0, new Filter(Conditions.all(left)));
            }
            return left.isEmpty();
        }
        boolean groups = step instanceof Aggregate || step instanceof Distinct;
        if ((StepTranslator.needsAllRows(step) && !hasAllRows) || (groups && !postponed.isEmpty()) || !attempt(step)) {
            rest.add(0, step);
            return false;
        }
        return true;
    }

    private boolean takeBindings(Project project) {
        List<Binding> left = new ArrayList<>();
        for (Binding binding : project.bindings()) {
            if (!attempt(new Project(List.of(binding)))) {
                left.add(binding);
                statement.withhold(binding.variable());
            }
        }
        if (!left.isEmpty()) {
            postponed.add(new Project(left));
        }
        return left.stream().allMatch(binding -> Calls.isDeterministic(binding.value(), statement.library()));
    }

    private boolean attempt(Step step) {
        Optional<Relation> next = translate(relation, step);
        next.ifPresent(translated -> {
            relation = translated;
            taken.add(step);
        });
        return next.isPresent();
    }

    /** The branches must still be able to become one, whatever is read of them. */
    private Optional<Relation> translate(Relation input, Step step) {
        try {
            Relation next =
                    translator.step(input, step, new StepTranslator.Sequel(rest, Fragments.readBy(postponed, results)));
            if (next.branches().size() > 1) {
                next.united(Set.copyOf(step.binds()), statement);
            }
            return Optional.of(next);
        } catch (Untranslatable e) {
            return Optional.empty();
        }
    }
}
