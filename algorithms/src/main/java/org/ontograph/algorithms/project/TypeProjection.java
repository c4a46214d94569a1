package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Value;

/** @param types the relationships' types in the graph; none for all */
record TypeProjection(
        String name,
        List<String> types,
        Orientation orientation,
        Aggregation aggregation,
        boolean indexInverse,
        List<PropertyMapping> properties) {
    TypeProjection {
        if (properties.stream().anyMatch(property -> property.aggregation().merges())
                && properties.stream().anyMatch(property -> property.aggregation() == Aggregation.NONE)) {
            throw Settings.invalid(
                    "Conflicting relationship property aggregations: NONE cannot be combined with others.");
        }
        if (properties.stream()
                .anyMatch(property -> property.counts() && property.aggregation() != Aggregation.COUNT)) {
            throw Settings.invalid("A '*' property key can only be used with COUNT aggregation.");
        }
    }

    static List<TypeProjection> parse(Value projection, Value sharedProperties) {
        List<PropertyMapping> shared = PropertyMapping.parse(sharedProperties, Entity.RELATIONSHIP);
        Map<String, TypeProjection> types = new LinkedHashMap<>();
        Entries.parse(projection, "type", (name, settings) -> {
            Aggregation aggregation = settings.choice("aggregation", Aggregation.DEFAULT);
            List<PropertyMapping> own = PropertyMapping.parse(settings.take("properties"), Entity.RELATIONSHIP);
            types.put(
                    name,
                    new TypeProjection(
                            Entries.projectedName(name),
                            Entries.filter(settings.string("type", name)),
                            settings.choice("orientation", Orientation.NATURAL),
                            aggregation,
                            settings.flag("indexInverse", false),
                            PropertyMapping.combine(own, shared).stream()
                                    .map(property -> property.orAggregated(aggregation))
                                    .toList()));
        });
        if (types.isEmpty()) {
            throw Settings.invalid(
                    "An empty relationship projection was given; at least one relationship type must be projected.");
        }
        return List.copyOf(types.values());
    }

    boolean merges() {
        return aggregation.merges()
                || properties.stream()
                        .anyMatch(property -> property.aggregation().merges());
    }

    Value describe() {
        return toValue(Map.of(
                "type", toValue(types.isEmpty() ? Selection.ALL : types.get(0)),
                "orientation", toValue(orientation.name()),
                "aggregation", toValue(aggregation.name()),
                "indexInverse", toValue(indexInverse),
                "properties", PropertyMapping.describe(properties, Entity.RELATIONSHIP)));
    }
}
