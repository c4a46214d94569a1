package org.ontograph.cypher.runtime.prefilter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.PropertyComparison;
import org.ontograph.cypher.graph.PropertyPresence;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;

/** What the steps after a scan, a range seek or an expansion will ask of the entities that it binds, as far as their ids can answer. */
public final class PrefilterPlan {
    /** A property that is compared with something known before the entity is. */
    record Comparison(PropertyComparison property, Expression operand) {}

    /** A property that a sort before a LIMIT orders by first. */
    record SortKey(PropertyComparison property, Sort sort) {}

    /** A relationship that the new node must have to one that is bound already, as seen from that one. */
    record Closure(String anchor, Direction direction, List<String> types) {}

    private final Step step;
    private final Map<String, Entity> bound;
    private final Library library;
    private final List<Expression> conjuncts = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final List<Comparison> comparisons = new ArrayList<>();
    private final List<PropertyPresence> presences = new ArrayList<>();
    private final List<Closure> closures = new ArrayList<>();
    private final List<SortKey> sortKeys = new ArrayList<>();

    /** @param later the steps that follow it in its plan */
    public PrefilterPlan(Step step, List<Step> later, Library library) {
        this.step = step;
        this.library = library;
        bound = entitiesBoundBy(step);
        if (!bound.isEmpty() && !later.isEmpty()) {
            if (later.get(0) instanceof Filter filter) {
                Conditions.conjuncts(filter.condition()).forEach(this::takeCondition);
            }
            takeClosures(later);
            takeSortKey(later);
        }
    }

    /** Those of the next step's conditions that it stands for. */
    public List<Expression> conjuncts() {
        return conjuncts;
    }

    Step step() {
        return step;
    }

    List<String> labels() {
        return labels;
    }

    List<Comparison> comparisons() {
        return comparisons;
    }

    List<PropertyPresence> presences() {
        return presences;
    }

    List<Closure> closures() {
        return closures;
    }

    List<SortKey> sortKeys() {
        return sortKeys;
    }

    private static Map<String, Entity> entitiesBoundBy(Step step) {
        if (step instanceof Expand expand && !expand.into()) {
            return Map.of(expand.to(), Entity.NODE, expand.link().relationship(), Entity.RELATIONSHIP);
        }
        if (step instanceof MatchStep.RangeSeek seek) {
            return entitiesBoundBy(seek.scan());
        }
        return step instanceof MatchStep.Scan scan ? Map.of(scan.variable(), scan.entity()) : Map.of();
    }

    private void takeCondition(Expression condition) {
        LabelTest test = LabelTest.of(condition);
        if (test != null && isNewNode(test.variable())) {
            labels.add(test.label().intern());
            conjuncts.add(condition);
        } else if (condition instanceof Unary unary && takePresence(unary)) {
            conjuncts.add(condition);
        } else if (condition instanceof Binary binary
                && (takeComparison(binary.left(), binary.operator(), false, binary.right())
                        || takeComparison(binary.right(), binary.operator(), true, binary.left()))) {
            conjuncts.add(condition);
        }
    }

    private boolean takePresence(Unary test) {
        boolean isPresent = test.operator() == UnaryOperator.IS_NOT_NULL;
        return (isPresent || test.operator() == UnaryOperator.IS_NULL)
                && propertyOfNew(test.operand(), (entity, key) -> new PropertyPresence(entity, key, isPresent))
                        .map(presences::add)
                        .orElse(false);
    }

    private boolean takeComparison(Expression subject, BinaryOperator operator, boolean mirrored, Expression operand) {
        Optional<PropertyComparison> comparison =
                switch (operator) {
                    case EQUAL -> comparing(subject, false, true, false);
                    case NOT_EQUAL -> comparing(subject, true, false, true);
                    case LESS, LESS_OR_EQUAL ->
                        comparing(subject, !mirrored, operator != BinaryOperator.LESS, mirrored);
                    case GREATER, GREATER_OR_EQUAL ->
                        comparing(subject, mirrored, operator != BinaryOperator.GREATER, !mirrored);
                    default -> Optional.empty();
                };
        return comparison.isPresent()
                && Collections.disjoint(Expressions.freeVariables(operand), bound.keySet())
                && Calls.isDeterministic(operand, library)
                && !Calls.isCostly(operand, library)
                && comparisons.add(new Comparison(comparison.get(), operand));
    }

    private Optional<PropertyComparison> comparing(Expression subject, boolean less, boolean equal, boolean greater) {
        return propertyOfNew(subject, (entity, key) -> new PropertyComparison(entity, key, less, equal, greater));
    }

    /** Empty unless the expression is a property of an entity that the step binds. */
    private <T> Optional<T> propertyOfNew(Expression subject, BiFunction<Entity, String, T> test) {
        return subject instanceof Property property && property.subject() instanceof Variable owner
                ? Optional.ofNullable(bound.get(owner.name()))
                        .map(entity -> test.apply(entity, property.key().intern()))
                : Optional.empty();
    }

    /** Reads on for as long as steps only drop or repeat rows, and bind no node. */
    private void takeClosures(List<Step> later) {
        for (Step next : later) {
            List<Step> tests = next instanceof Apply apply && apply.join() == NestedStep.Join.SEMI
                    ? apply.plan().steps()
                    : List.of(next);
            if (tests.size() == 1 && tests.get(0) instanceof Expand expand && expand.into()) {
                Link link = expand.link();
                if (isNewNode(expand.to()) && !bound.containsKey(expand.from())) {
                    closures.add(new Closure(expand.from(), link.direction(), link.types()));
                } else if (isNewNode(expand.from()) && !bound.containsKey(expand.to())) {
                    closures.add(new Closure(expand.to(), link.direction().reversed(), link.types()));
                }
            } else if (!(next instanceof Filter)) {
                return;
            }
        }
    }

    /** Reads on for as long as what becomes of a row does not depend on other rows. */
    private void takeSortKey(List<Step> later) {
        Map<String, Expression> computed = new HashMap<>();
        for (Step next : later) {
            if (next instanceof Project project) {
                project.bindings().forEach(binding -> computed.put(binding.variable(), binding.value()));
            } else if (next instanceof Sort sort) {
                RowStep.Order first = sort.orders().get(0);
                Optional.ofNullable(computed.get(first.variable()))
                        .flatMap(key -> comparing(key, !first.descending(), true, first.descending()))
                        .ifPresent(key -> sortKeys.add(new SortKey(key, sort)));
                return;
            } else if (!(next instanceof MatchStep
                    || next instanceof Filter
                    || next instanceof Apply
                    || next instanceof NestedStep.Rollup)) {
                return;
            }
        }
    }

    private boolean isNewNode(String variable) {
        return bound.get(variable) == Entity.NODE;
    }
}
