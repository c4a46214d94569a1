package org.ontograph.compat.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Counters.Counter;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** One row's merge: what identifies the entity, and what to set when it is created or matched. */
record MergeRequest(Map<String, Value> identity, Map<String, Value> onCreate, Map<String, Value> onMatch) {
    /** The entities that a row matched or created, and what it changed. */
    record Outcome(List<? extends EntityValue> entities, Counters counters) {}

    /** The identity is taken as it would be stored: an ISO string under a declared date looks for that date. */
    static MergeRequest of(
            List<String> labelsOrType, Value identity, Value onCreate, Value onMatch, QueryContext context) {
        Map<String, Value> identifying = new TreeMap<>(Read.map(identity, "identProps"));
        identifying.forEach((key, value) -> {
            if (value.isNull() || (value instanceof FloatValue real && Double.isNaN(real.value()))) {
                throw Status.SEMANTIC_ERROR.exception("Cannot merge because of " + (value.isNull() ? "null" : "NaN")
                        + " property value for '" + key + "'");
            }
        });
        identifying.replaceAll((key, value) -> context.graph().asStored(labelsOrType, key, value));
        return new MergeRequest(identifying, Read.map(onCreate, "onCreateProps"), Read.map(onMatch, "onMatchProps"));
    }

    boolean identifies(EntityValue entity) {
        return identity.entrySet().stream().allMatch(entry -> entry.getValue().equals(entity.property(entry.getKey())));
    }

    /** Updates the matches or, when there are none, creates the entity from its properties. */
    <E extends EntityValue> Outcome apply(List<E> matches, Function<Map<String, Value>, E> create, Graph graph) {
        Counters counters = new Counters();
        if (!matches.isEmpty()) {
            matches.forEach(match -> onMatch.forEach((key, value) -> graph.setProperty(match, key, value)));
            counters.add(Counter.PROPERTIES_SET, (long) matches.size() * onMatch.size());
            return new Outcome(matches, counters);
        }
        Map<String, Value> properties = new LinkedHashMap<>(identity);
        properties.putAll(onCreate);
        properties.values().removeIf(Value::isNull);
        E created = create.apply(properties);
        counters.add(Counter.PROPERTIES_SET, (long) identity.size() + onCreate.size());
        if (created instanceof NodeValue node) {
            counters.add(Counter.NODES_CREATED, 1);
            counters.add(Counter.LABELS_ADDED, node.unorderedLabels().size());
        } else {
            counters.add(Counter.RELATIONSHIPS_CREATED, 1);
        }
        return new Outcome(List.of(created), counters);
    }
}
