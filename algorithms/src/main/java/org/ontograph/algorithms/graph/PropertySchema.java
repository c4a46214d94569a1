package org.ontograph.algorithms.graph;

import static org.ontograph.cypher.value.NullValue.NULL;

import org.ontograph.cypher.value.Value;

/**
 * What a projection says of one of its properties.
 *
 * @param defaultValue what stands for a missing value; Cypher's null for the type's own default
 * @param persistent whether the values were read from the graph, rather than computed
 */
public record PropertySchema(String key, Value defaultValue, boolean persistent, Aggregation aggregation) {
    public static PropertySchema computed(String key) {
        return new PropertySchema(key, NULL, false, Aggregation.NONE);
    }
}
