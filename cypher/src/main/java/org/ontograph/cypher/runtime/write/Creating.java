package org.ontograph.cypher.runtime.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.WriteStep.Create;
import org.ontograph.cypher.plan.WriteStep.Creation;
import org.ontograph.cypher.plan.WriteStep.NewRelationship;
import org.ontograph.cypher.routine.Counters.Counter;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Creates nodes and relationships for each row. */
public final class Creating implements Operator {
    private final List<BiConsumer<Value[], Execution>> creations;

    public Creating(Create create, Compilation compilation) {
        creations = create.creations().stream()
                .map(creation -> creation instanceof NewRelationship relationship
                        ? relationship(relationship, compilation)
                        : node(creation, compilation))
                .toList();
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.peek(batch -> batch.forEach(row -> create(row, arguments.execution())));
    }

    void create(Value[] row, Execution execution) {
        execution.guard().poll();
        for (BiConsumer<Value[], Execution> creation : creations) {
            creation.accept(row, execution);
        }
    }

    private static BiConsumer<Value[], Execution> node(Creation node, Compilation compilation) {
        int slot = compilation.slot(node.variable());
        LabelsOrTypes labels = LabelsOrTypes.of(node.names(), compilation);
        Evaluator properties = compilation.evaluator(node.properties());
        return (row, execution) -> {
            List<String> names = labels.evaluate(row, execution);
            row[slot] = execution.graph().createNode(names, present(properties.evaluate(row, execution), execution));
            execution.count(Counter.NODES_CREATED, 1);
            execution.count(Counter.LABELS_ADDED, names.size());
        };
    }

    private static BiConsumer<Value[], Execution> relationship(NewRelationship relationship, Compilation compilation) {
        int slot = compilation.slot(relationship.variable());
        int start = compilation.slot(relationship.start());
        int end = compilation.slot(relationship.end());
        LabelsOrTypes type = LabelsOrTypes.of(relationship.names(), compilation);
        Evaluator properties = compilation.evaluator(relationship.properties());
        return (row, execution) -> {
            List<String> types = type.evaluate(row, execution);
            if (types.size() != 1) {
                throw Status.EXECUTION_FAILED.exception(
                        "Exactly one relationship type must be specified, but " + types.size() + " were found.");
            }
            row[slot] = execution
                    .graph()
                    .createRelationship(
                            end(row, start, relationship.start()),
                            types.get(0),
                            end(row, end, relationship.end()),
                            present(properties.evaluate(row, execution), execution));
            execution.count(Counter.RELATIONSHIPS_CREATED, 1);
        };
    }

    private static NodeValue end(Value[] row, int slot, String variable) {
        NodeValue node = Entities.node(row, slot);
        if (node == null) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Failed to create a relationship: node `" + variable + "` is missing");
        }
        return node;
    }

    /** The properties that are not null, counted as set. */
    private static Map<String, Value> present(Value properties, Execution execution) {
        Map<String, Value> entries = Assigning.entries(properties);
        if (entries.containsValue(NullValue.NULL)) {
            entries = new LinkedHashMap<>(entries);
            entries.values().removeIf(Value::isNull);
        }
        execution.count(Counter.PROPERTIES_SET, entries.size());
        return entries;
    }
}
