package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;

/** @param label the nodes' label in the graph, or {@code *} for all */
record LabelProjection(String name, String label, List<PropertyMapping> properties) {
    static List<LabelProjection> parse(Value projection, Value sharedProperties) {
        List<PropertyMapping> shared = PropertyMapping.parse(sharedProperties, Entity.NODE);
        Map<String, LabelProjection> labels = new LinkedHashMap<>();
        Entries.parse(
                projection,
                "label",
                (name, settings) -> labels.put(
                        name,
                        new LabelProjection(
                                Entries.projectedName(name),
                                settings.string("label", name),
                                PropertyMapping.combine(
                                        PropertyMapping.parse(settings.take("properties"), Entity.NODE), shared))));
        if (labels.isEmpty()) {
            throw Settings.invalid("An empty node projection was given; at least one node label must be projected.");
        }
        return List.copyOf(labels.values());
    }

    Value describe() {
        return toValue(
                Map.of("label", toValue(label), "properties", PropertyMapping.describe(properties, Entity.NODE)));
    }
}
