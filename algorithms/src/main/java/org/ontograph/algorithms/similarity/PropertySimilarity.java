package org.ontograph.algorithms.similarity;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;

import java.util.Arrays;
import java.util.List;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/** How alike two nodes are in their properties, from 0 to 1. Any number of threads may ask. */
@FunctionalInterface
public interface PropertySimilarity {
    double between(int one, int other);

    enum Metric {
        DEFAULT,
        COSINE,
        EUCLIDEAN,
        PEARSON,
        JACCARD,
        OVERLAP,
        LONG_PROPERTY_METRIC,
        DOUBLE_PROPERTY_METRIC;

        /** What this stands for with values of a type, if it suits them. */
        public Metric forType(String key, NodeColumn.Type type) {
            List<Metric> suitable =
                    switch (type) {
                        case INTEGER -> List.of(LONG_PROPERTY_METRIC);
                        case FLOAT -> List.of(DOUBLE_PROPERTY_METRIC);
                        case INTEGER_LIST -> List.of(JACCARD, OVERLAP);
                        case FLOAT_LIST, EMBEDDING -> List.of(COSINE, EUCLIDEAN, PEARSON);
                    };
            if (this != DEFAULT && !suitable.contains(this)) {
                throw Settings.invalid("Similarity metric [" + this + "] is not supported for property [" + key
                        + "], which is of type " + type + ". It takes " + suitable + ".");
            }
            return this == DEFAULT ? suitable.get(0) : this;
        }
    }

    static PropertySimilarity mean(List<PropertySimilarity> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : (one, other) -> {
                    double sum = 0;
                    for (PropertySimilarity part : parts) {
                        sum += part.between(one, other);
                    }
                    return sum / parts.size();
                };
    }

    static PropertySimilarity of(String key, NodeColumn column, Metric metric, Job job) {
        double[][] values = new double[column.size()][];
        for (int node = 0; node < values.length; node++) {
            if (column.type().isList() && column.isMissing(node)) {
                throw Settings.invalid("A node has no value for `" + key + "`. Project it with a defaultValue.");
            }
            values[node] = prepared(column.numbers(node), metric);
            job.charge((long) Double.BYTES * (values[node].length + 3));
            if (values[node].length != values[0].length && metric != Metric.JACCARD && metric != Metric.OVERLAP) {
                throw Settings.invalid("The lists of `" + key + "` have different lengths: " + values[0].length
                        + " and " + values[node].length + ".");
            }
        }
        return switch (metric) {
            case COSINE, PEARSON -> (one, other) -> (Math.min(1, Vectors.dot(values[one], values[other])) + 1) / 2;
            case JACCARD, OVERLAP ->
                (one, other) -> {
                    int shared = Vectors.shared(values[one], values[other]);
                    int whole = metric == Metric.JACCARD
                            ? values[one].length + values[other].length - shared
                            : Math.min(values[one].length, values[other].length);
                    return whole == 0 ? 0 : (double) shared / whole;
                };
            case EUCLIDEAN, DEFAULT, LONG_PROPERTY_METRIC, DOUBLE_PROPERTY_METRIC ->
                (one, other) -> 1 / (1 + Vectors.distance(values[one], values[other]));
        };
    }

    /** Does once for each node what would otherwise be done for each pair. */
    private static double[] prepared(double[] value, Metric metric) {
        if (metric == Metric.JACCARD || metric == Metric.OVERLAP) {
            Arrays.sort(value);
        } else if (metric == Metric.PEARSON) {
            return prepared(Vectors.centred(value), Metric.COSINE);
        } else if (metric == Metric.COSINE) {
            double length = Math.sqrt(Vectors.dot(value, value));
            Arrays.setAll(value, index -> length == 0 ? 0 : value[index] / length);
        }
        return value;
    }
}
