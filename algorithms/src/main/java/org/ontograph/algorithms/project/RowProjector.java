package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.NullValue.NULL;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Projects the rows that reach the aggregating function {@code gds.graph.project}: each a node, or a relationship. */
public final class RowProjector {
    private static final List<String> DATA_KEYS = List.of(
            "sourceNodeLabels",
            "targetNodeLabels",
            "sourceNodeProperties",
            "targetNodeProperties",
            "relationshipType",
            "relationshipProperties");

    private final ProjectionBuilder builder;
    private final List<String> undirected;
    private final List<String> inverse;

    public RowProjector(Settings settings, Job job) {
        builder = new ProjectionBuilder(job);
        undirected = settings.names("undirectedRelationshipTypes");
        inverse = settings.names("inverseIndexedRelationshipTypes");
    }

    /** A node keeps the labels and properties of the row in which it first comes. */
    public void add(Value source, Value target, Value dataConfig) {
        Map<String, Value> data = map("dataConfig", dataConfig);
        if (!DATA_KEYS.containsAll(data.keySet())) {
            throw Settings.invalid(
                    "Unexpected configuration key in " + data.keySet() + ". The keys are " + DATA_KEYS + ".");
        }
        int from = node(source, data, "sourceNode", "sourceNodeLabels", "sourceNodeProperties");
        if (!target.isNull()) {
            builder.addRelationship(
                    typeName("relationshipType", data.getOrDefault("relationshipType", NULL)),
                    from,
                    node(target, data, "targetNode", "targetNodeLabels", "targetNodeProperties"),
                    map("relationshipProperties", data.getOrDefault("relationshipProperties", NULL)));
        }
    }

    public Projection build() {
        for (String type : Stream.concat(undirected.stream(), inverse.stream()).toList()) {
            if (!type.equals(Selection.ALL) && !builder.types().contains(type)) {
                throw Settings.invalid("The configuration names the relationship type '" + type
                        + "', but the projected types are " + builder.types() + ".");
            }
        }
        return builder.build(type -> undirected.contains(type) || undirected.contains(Selection.ALL));
    }

    static String typeName(String key, Value type) {
        if (type instanceof StringValue name) {
            return name.value();
        }
        if (type.isNull()) {
            return Projection.UNNAMED;
        }
        throw Settings.invalid("The value of `" + key + "` must be a string, but was " + ValueText.brief(type) + ".");
    }

    private int node(Value node, Map<String, Value> data, String key, String labelsKey, String propertiesKey) {
        long id = Settings.nodeId(key, node);
        int known = builder.find(id);
        if (known >= 0) {
            return known;
        }
        Value given = data.getOrDefault(labelsKey, NULL);
        List<String> labels;
        if (given instanceof BooleanValue) {
            labels = given == BooleanValue.TRUE && node instanceof NodeValue stored ? stored.labels() : List.of();
        } else {
            labels = Settings.names(labelsKey, given);
        }
        return builder.addNode(id, labels, map(propertiesKey, data.getOrDefault(propertiesKey, NULL)));
    }

    private static Map<String, Value> map(String key, Value value) {
        if (value instanceof MapValue map) {
            return map.entries();
        }
        if (value.isNull()) {
            return Map.of();
        }
        throw Settings.invalid("The value of `" + key + "` must be a map, but was " + ValueText.brief(value) + ".");
    }
}
