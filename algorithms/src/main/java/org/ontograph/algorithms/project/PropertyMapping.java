package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/**
 * How a property gets into a projection.
 *
 * @param source its key in the graph; {@code *} counts relationships
 */
record PropertyMapping(String key, String source, Value defaultValue, Aggregation aggregation) {
    /** Reads one key, a map from keys to their sources or settings, or a list of those. */
    static List<PropertyMapping> parse(Value properties, Entity entity) {
        List<PropertyMapping> mappings = new ArrayList<>();
        Entries.parse(properties, "property", (key, settings) -> {
            String source = settings.string("property", key);
            Value defaultValue = settings.take("defaultValue");
            Aggregation aggregation =
                    entity == Entity.NODE ? Aggregation.DEFAULT : settings.choice("aggregation", Aggregation.DEFAULT);
            if (entity == Entity.RELATIONSHIP && !defaultValue.isNull() && !(defaultValue instanceof NumberValue)) {
                throw Settings.invalid("The default value of relationship property `" + key + "` must be a number.");
            }
            mappings.add(new PropertyMapping(key, source, defaultValue, aggregation));
        });
        return mappings;
    }

    /** Those of one label or type, and those that all have. */
    static List<PropertyMapping> combine(List<PropertyMapping> own, List<PropertyMapping> shared) {
        List<PropertyMapping> all =
                Stream.concat(own.stream(), shared.stream()).distinct().toList();
        if (all.stream().map(PropertyMapping::key).distinct().count() < all.size()) {
            throw Settings.invalid("A property key is mapped twice, in different ways.");
        }
        return all;
    }

    static Value describe(List<PropertyMapping> mappings, Entity entity) {
        Map<String, Value> described = new LinkedHashMap<>();
        for (PropertyMapping mapping : mappings) {
            Map<String, Value> fields = new LinkedHashMap<>();
            fields.put("property", toValue(mapping.source));
            if (entity == Entity.RELATIONSHIP) {
                fields.put("aggregation", toValue(mapping.aggregation.name()));
            }
            fields.put("defaultValue", mapping.defaultValue);
            described.put(mapping.key, toValue(fields));
        }
        return toValue(described);
    }

    PropertyMapping orAggregated(Aggregation otherwise) {
        return aggregation == Aggregation.DEFAULT ? new PropertyMapping(key, source, defaultValue, otherwise) : this;
    }

    boolean counts() {
        return source.equals(Selection.ALL);
    }

    PropertySchema schema() {
        return new PropertySchema(key, defaultValue, true, aggregation.merges() ? aggregation : Aggregation.NONE);
    }

    /** What a relationship adds to the projection. */
    double numberOf(RelationshipValue relationship) {
        Value value = counts() ? toValue(1.0) : relationship.property(source);
        if (value.isNull()) {
            return aggregation != Aggregation.COUNT && defaultValue instanceof NumberValue number
                    ? number.asDouble()
                    : aggregation.neutral();
        }
        return aggregation == Aggregation.COUNT ? 1 : number(source, value);
    }

    /** NaN for null. */
    static double number(String key, Value value) {
        if (value instanceof NumberValue number) {
            return number.asDouble();
        }
        if (value.isNull()) {
            return Double.NaN;
        }
        throw Settings.invalid("Relationship property `" + key + "` has a value of type " + Types.name(Types.of(value))
                + ". Only numbers can be projected.");
    }
}
