package org.ontograph.cypher.runtime.write;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.routine.Counters.Counter;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** DELETE and DETACH DELETE. */
public final class Deleting implements Operator {
    private final Evaluator[] targets;
    private final boolean detach;

    public Deleting(WriteStep.Delete delete, Compilation compilation) {
        targets = compilation.evaluators(delete.targets());
        detach = delete.detach();
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.peek(batch -> delete(batch, arguments.execution()));
    }

    private void delete(List<Value[]> batch, Execution execution) {
        Set<NodeValue> nodes = new LinkedHashSet<>();
        Set<RelationshipValue> relationships = new LinkedHashSet<>();
        for (Value[] row : batch) {
            for (Value target : Evaluator.evaluateAll(targets, row, execution)) {
                if (target instanceof NodeValue node) {
                    nodes.add(node);
                } else if (target instanceof RelationshipValue relationship) {
                    relationships.add(relationship);
                } else if (target instanceof PathValue path) {
                    nodes.addAll(path.nodes());
                    relationships.addAll(path.relationships());
                } else if (!target.isNull()) {
                    throw Types.mismatch("a node, a relationship or a path", target);
                }
            }
        }
        Graph graph = execution.graph();
        List<EntityValue> toLock = new ArrayList<>(relationships);
        if (!detach) {
            toLock.addAll(nodes);
        }
        graph.lockForDeletion(toLock);
        execution.count(
                Counter.RELATIONSHIPS_DELETED,
                relationships.stream().filter(graph::delete).count());
        nodes.removeIf(NodeValue::isDeleted);
        if (detach && !nodes.isEmpty()) {
            execution.count(Counter.RELATIONSHIPS_DELETED, graph.detach(List.copyOf(nodes)));
        }
        execution.count(
                Counter.NODES_DELETED, nodes.stream().filter(graph::delete).count());
    }
}
