package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Choice;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.SeekById;

/** Finds the cheapest way to bind a node or a relationship that nothing leads to. */
final class Starts {
    /**
     * @param cost roughly how many entities are left after the conditions on them
     * @param met the conditions that the step makes needless
     */
    record Start(double cost, MatchStep step, List<Expression> met) {}

    /** A condition that says what an expression about the entity equals. */
    private record Equality(Expression subject, Choice choice, Expression condition) {}

    private static final double BY_ID = 1;
    private static final double BY_INDEX = 2;
    private static final double KEPT_BY_EQUALITY = 0.02;
    private static final double KEPT_BY_OTHER_CONDITION = 0.3;

    /** Keeps the order of the ways the same in an empty graph as in a large one. */
    private static final double FEWEST_ENTITIES = 1000;

    private final List<Expression> conditions;
    private final Pipeline pipeline;
    private final GraphStatistics statistics;
    private final Set<String> found = new HashSet<>();

    Starts(List<Expression> conditions, Pipeline pipeline) {
        this.conditions = conditions;
        this.pipeline = pipeline;
        this.statistics = pipeline.planner().statistics();
    }

    Start node(String variable) {
        List<Expression> met = new ArrayList<>();
        Set<String> labels = new LinkedHashSet<>();
        for (Expression condition : conditions) {
            if (condition instanceof HasLabels has
                    && has.subject().equals(new Variable(variable))
                    && has.labels() instanceof LabelExpression.Name label) {
                labels.add(label.name());
                met.add(condition);
            }
        }
        List<String> names = List.copyOf(labels);
        List<List<String>> indexes = names.stream()
                .flatMap(label -> statistics.nodeIndexes(label).stream())
                .toList();
        double size = FEWEST_ENTITIES + statistics.estimateNodes(names) - names.size();
        return start(Entity.NODE, variable, names, indexes, size, met);
    }

    /** Scanning relationships wins only over scanning all nodes, and only when it has a type to go by. */
    Start relationship(Link link) {
        List<List<String>> indexes = link.types().size() == 1
                ? statistics.relationshipIndexes(link.types().get(0))
                : List.of();
        double size = FEWEST_ENTITIES
                + statistics.estimateNodes(List.of())
                + (link.types().isEmpty() ? 0.5 : -0.5);
        Start start = start(Entity.RELATIONSHIP, link.relationship(), link.types(), indexes, size, new ArrayList<>());
        return start.cost() > BY_INDEX + 1 ? new Start(size, start.step(), start.met()) : start;
    }

    void take(Start start) {
        conditions.removeAll(start.met());
        if (!(start.step() instanceof SeekById)) {
            found.addAll(start.step().binds());
        }
        pipeline.add(start.step());
    }

    /** Whether the variable was bound by a start that has tested its labels or type. */
    boolean found(String variable) {
        return found.contains(variable);
    }

    /** Whether a condition gives the entity's id or the value of one of its properties. */
    boolean isNamed(String variable) {
        return !equalities(variable).isEmpty();
    }

    private Start start(
            Entity entity,
            String variable,
            List<String> names,
            List<List<String>> indexes,
            double size,
            List<Expression> met) {
        Map<String, Equality> byProperty = new LinkedHashMap<>();
        for (Equality equality : equalities(variable)) {
            if (equality.subject() instanceof FunctionCall id) {
                SeekById step = new SeekById(
                        entity, variable, equality.choice(), id.name().equals("elementId"));
                return new Start(BY_ID, step, List.of(equality.condition()));
            }
            byProperty.putIfAbsent(((Property) equality.subject()).key(), equality);
        }
        if (byProperty.isEmpty()) {
            boolean filtered = conditions.stream()
                    .anyMatch(condition ->
                            pipeline.planner().variablesOf(condition).contains(variable)
                                    && !met.contains(condition)
                                    && pipeline.missing(condition).equals(Set.of(variable)));
            return new Start(filtered ? size * KEPT_BY_OTHER_CONDITION : size, new Scan(entity, variable, names), met);
        }
        Optional<List<String>> index =
                indexes.stream().filter(byProperty.keySet()::containsAll).max(Comparator.comparingInt(List::size));
        List<MatchStep.Key> keys = new ArrayList<>();
        for (String property : index.orElseGet(() -> List.copyOf(byProperty.keySet()))) {
            Equality equality = requireNonNull(byProperty.get(property));
            if (!equality.choice().anyOf()
                    || keys.stream().noneMatch(key -> key.choice().anyOf())) {
                keys.add(new MatchStep.Key(property, equality.choice()));
                met.add(equality.condition());
            }
        }
        double several = keys.stream().anyMatch(key -> key.choice().anyOf()) ? 1 : 0;
        return new Start(
                several + (index.isPresent() ? BY_INDEX : size * KEPT_BY_EQUALITY),
                new Seek(entity, variable, names, keys),
                met);
    }

    private List<Equality> equalities(String variable) {
        List<Equality> equalities = new ArrayList<>();
        for (Expression condition : conditions) {
            if (condition instanceof Binary binary) {
                boolean anyOf = binary.operator() == BinaryOperator.IN;
                boolean equal = binary.operator() == BinaryOperator.EQUAL;
                if ((equal || anyOf) && identifies(binary.left(), variable) && isKnown(binary.right())) {
                    equalities.add(new Equality(binary.left(), new Choice(binary.right(), anyOf), condition));
                } else if (equal && identifies(binary.right(), variable) && isKnown(binary.left())) {
                    equalities.add(new Equality(binary.right(), new Choice(binary.left(), false), condition));
                }
            }
        }
        return equalities;
    }

    private static boolean identifies(Expression subject, String variable) {
        Variable entity = new Variable(variable);
        return (subject instanceof Property property && property.subject().equals(entity))
                || (subject instanceof FunctionCall call
                        && (call.name().equals("id") || call.name().equals("elementId"))
                        && call.arguments().equals(List.of(entity)));
    }

    private boolean isKnown(Expression value) {
        return pipeline.canEvaluate(value)
                && Calls.isDeterministic(value, pipeline.planner().library());
    }
}
