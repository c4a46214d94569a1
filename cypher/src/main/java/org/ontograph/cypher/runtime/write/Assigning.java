package org.ontograph.cypher.runtime.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** SET and REMOVE. The targets of a batch are locked before any value is computed. */
public final class Assigning implements Operator {
    @FunctionalInterface
    private interface Change {
        void apply(EntityValue target, Value[] row, Execution execution, Changes changes);
    }

    private record Targeted(Evaluator target, Change change) {}

    private final List<Targeted> assignments = new ArrayList<>();

    public Assigning(WriteStep.Update update, Compilation compilation) {
        List<Assignment> all = update.assignments();
        for (int next = 0; next < all.size(); ) {
            Assignment first = all.get(next);
            List<SetProperty> together = all.stream()
                    .skip(next)
                    .takeWhile(other ->
                            other instanceof SetProperty && other.target().equals(first.target()))
                    .map(SetProperty.class::cast)
                    .toList();
            Change change = first instanceof SetLabels labels
                    ? labels(labels, compilation)
                    : first instanceof SetProperties map ? map(map, compilation) : properties(together, compilation);
            assignments.add(new Targeted(compilation.evaluator(first.target()), change));
            next += Math.max(1, together.size());
        }
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.peek(batch -> assignAll(batch, arguments.execution()));
    }

    void assignAll(List<Value[]> rows, Execution execution) {
        Changes changes = Changes.unwatched(execution);
        execution.graph().lock(targets(rows, execution));
        rows.forEach(row -> assign(row, execution, changes));
    }

    List<EntityValue> targets(List<Value[]> rows, Execution execution) {
        List<EntityValue> targets = new ArrayList<>(rows.size());
        for (Targeted assignment : assignments) {
            for (Value[] row : rows) {
                if (assignment.target().evaluate(row, execution) instanceof EntityValue entity) {
                    targets.add(entity);
                }
            }
        }
        return targets;
    }

    void lockAndAssign(Value[] row, Execution execution, Changes changes) {
        if (!assignments.isEmpty()) {
            execution.graph().lock(targets(List.<Value[]>of(row), execution));
            assign(row, execution, changes);
        }
    }

    void assign(Value[] row, Execution execution, Changes changes) {
        execution.guard().poll();
        for (Targeted assignment : assignments) {
            Value target = assignment.target().evaluate(row, execution);
            if (target instanceof EntityValue entity) {
                assignment.change().apply(entity, row, execution, changes);
            } else if (!target.isNull()) {
                throw Status.ARGUMENT_ERROR.exception(
                        "What is set should have been a node or a relationship, but got " + ValueText.brief(target));
            }
        }
    }

    /** The properties that a map, or another entity, gives. */
    static Map<String, Value> entries(Value source) {
        if (source instanceof MapValue map) {
            return map.entries();
        }
        if (source instanceof EntityValue entity) {
            return new LinkedHashMap<>(entity.properties());
        }
        throw Types.mismatch("a map", source);
    }

    /** Neighbouring assignments to one entity all see it as it was, so {@code SET n.a = n.b, n.b = n.a} swaps. */
    private static Change properties(List<SetProperty> together, Compilation compilation) {
        Evaluator[] keys =
                compilation.evaluators(together.stream().map(SetProperty::key).toList());
        Evaluator[] values =
                compilation.evaluators(together.stream().map(SetProperty::value).toList());
        // Among several values, Neo4j counts even a null that removes nothing. REMOVE is spelled with nulls alone.
        Expression nothing = new Expression.Literal(NullValue.NULL);
        boolean countsAll = together.size() > 1
                && !together.stream().allMatch(set -> set.value().equals(nothing));
        return (target, row, execution, changes) -> {
            Map<String, Value> assigned = new LinkedHashMap<>();
            for (int i = 0; i < keys.length; i++) {
                assigned.put(key(keys[i].evaluate(row, execution)), values[i].evaluate(row, execution));
            }
            assigned.forEach((key, value) -> {
                if (countsAll
                        || !value.isNull()
                        || (!target.isDeleted() && !target.property(key).isNull())) {
                    changes.set(target, key, value);
                }
            });
        };
    }

    private static String key(Value key) {
        if (key instanceof StringValue text) {
            return Names.requireToken(text.value());
        }
        throw Types.mismatch("a string as the property key", key);
    }

    private static Change map(SetProperties set, Compilation compilation) {
        Evaluator source = compilation.evaluator(set.value());
        return (target, row, execution, changes) -> {
            Map<String, Value> entries = entries(source.evaluate(row, execution));
            if (set.replace()) {
                List.copyOf(target.properties().keySet()).stream()
                        .filter(key -> !entries.containsKey(key))
                        .forEach(key -> changes.set(target, key, NullValue.NULL));
            }
            entries.forEach((key, value) -> changes.set(target, Names.requireToken(key), value));
        };
    }

    private static Change labels(SetLabels set, Compilation compilation) {
        LabelsOrTypes labels = LabelsOrTypes.of(set.labels(), compilation);
        return (target, row, execution, changes) -> {
            if (!(target instanceof NodeValue node)) {
                throw Types.mismatch("a node", target);
            }
            labels.evaluate(row, execution).forEach(label -> changes.label(node, label, set.remove()));
        };
    }
}
