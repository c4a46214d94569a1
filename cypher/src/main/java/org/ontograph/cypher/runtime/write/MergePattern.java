package org.ontograph.cypher.runtime.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.WriteStep.Creation;
import org.ontograph.cypher.plan.WriteStep.Merge;
import org.ontograph.cypher.plan.WriteStep.NewNode;
import org.ontograph.cypher.plan.WriteStep.NewRelationship;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** What a MERGE looks for: the values that tell one row's pattern from another's, and what to lock to create it. */
final class MergePattern {
    /** A property value that the planner computed into a slot. */
    private record Given(int slot, LabelsOrTypes owner, String key) {}

    private final List<Given> given = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final List<String> owners = new ArrayList<>();
    private final Evaluator[] values;
    private final int[] boundNodes;
    private final List<String> labels = new ArrayList<>();
    private final boolean createsNodes;
    private final boolean dynamic;
    private final boolean symmetric;
    private final boolean identified;

    MergePattern(Merge merge, Compilation compilation) {
        List<Creation> creations = merge.create().creations();
        List<Expression> expressions = new ArrayList<>();
        List<String> ends = new ArrayList<>();
        for (Creation creation : creations) {
            for (MapEntry entry : Merge.entries(creation)) {
                keys.add(entry.key());
                owners.add(creation instanceof NewNode ? "node" : "relationship");
                expressions.add(entry.value());
                if (entry.value() instanceof Expression.Variable variable
                        && !merge.binds().contains(variable.name())) {
                    given.add(new Given(
                            compilation.slot(variable.name()),
                            LabelsOrTypes.of(creation.names(), compilation),
                            entry.key()));
                }
            }
            creation.names().forEach(name -> labels.add(Effects.literal(name)));
            if (creation instanceof NewRelationship relationship) {
                ends.addAll(List.of(relationship.start(), relationship.end()));
            }
        }
        boolean oneRelationship = ends.size() == 2;
        ends.removeAll(merge.binds());
        values = compilation.evaluators(expressions);
        boundNodes = compilation.slots(ends);
        Creation first = creations.get(0);
        createsNodes = creations.stream().anyMatch(NewNode.class::isInstance);
        dynamic = labels.contains(null);
        symmetric = creations.size() == 1 && first instanceof NewRelationship relationship && !relationship.directed();
        identified = !dynamic && ((creations.size() == 1 && createsNodes) || (oneRelationship && !ends.isEmpty()));
    }

    /** Whether what one row creates can match for another row only if their {@link #identity} is the same. */
    boolean isIdentified() {
        return identified;
    }

    boolean createsNodes() {
        return createsNodes;
    }

    /** Makes a row's values what creating would store, so that it looks for those. */
    void conform(Value[] row, Execution execution) {
        for (Given value : given) {
            row[value.slot()] =
                    execution.graph().asStored(value.owner().evaluate(row, execution), value.key(), row[value.slot()]);
        }
    }

    /** Changes that notice when they alter what the pattern matches. */
    Changes watching(Execution execution) {
        return new Changes(execution, keys::contains, label -> dynamic || labels.contains(label));
    }

    /** The row's property values, followed by its bound nodes. */
    List<Value> identity(Value[] row, Execution execution) {
        List<Value> identity = properties(row, execution);
        for (int slot : boundNodes) {
            identity.add(Evaluator.read(row, slot));
        }
        if (symmetric) {
            identity.subList(keys.size(), identity.size()).sort(Ordering::compare);
        }
        return identity;
    }

    /** Keeps other transactions from merging at the rows' bound nodes; false if none can have done so unseen. */
    boolean lockEnds(List<Value[]> rows, Execution execution) {
        List<NodeValue> nodes = rows.stream()
                .flatMap(row -> Arrays.stream(boundNodes).mapToObj(slot -> Entities.node(row, slot)))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return execution.graph().lockEnds(nodes);
    }

    private List<Value> properties(Value[] row, Execution execution) {
        List<Value> properties = new ArrayList<>(values.length + boundNodes.length);
        for (int i = 0; i < values.length; i++) {
            Value value = values[i].evaluate(row, execution);
            if (value.isNull() || (value instanceof FloatValue real && Double.isNaN(real.value()))) {
                throw Status.SEMANTIC_ERROR
                        .exception("Cannot merge the following " + owners.get(i) + " because of "
                                + (value.isNull() ? "null" : "NaN") + " property value for '" + keys.get(i) + "'")
                        .as(GqlStatus.INVALID_MERGE_PROPERTY);
            }
            properties.add(value);
        }
        return properties;
    }
}
