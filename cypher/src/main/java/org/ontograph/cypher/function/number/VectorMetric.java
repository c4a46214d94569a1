package org.ontograph.cypher.function.number;

import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.VectorValue;

/** A distance between vectors, in single precision. */
enum VectorMetric {
    EUCLIDEAN,
    EUCLIDEAN_SQUARED,
    MANHATTAN,
    COSINE,
    /** The negated dot product, so that less is nearer. */
    DOT,
    /** How many coordinates differ. */
    HAMMING;

    static VectorMetric named(String name) {
        return Arrays.stream(values())
                .filter(metric -> metric.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Status.ARGUMENT_ERROR.exception(
                        "There is no metric " + name + ". The metrics are " + List.of(values()) + "."));
    }

    float between(VectorValue a, VectorValue b) {
        if (a.dimension() != b.dimension()) {
            throw Status.ARGUMENT_ERROR.exception(
                    "The argument `vector1` and `vector2` in the `vector_distance()` function must be of the same dimension.");
        }
        return of(a.toDoubles(), b.toDoubles());
    }

    float fromOrigin(VectorValue vector) {
        return of(vector.toDoubles(), new double[vector.dimension()]);
    }

    private float of(double[] a, double[] b) {
        return switch (this) {
            case EUCLIDEAN -> (float) Math.sqrt(EUCLIDEAN_SQUARED.sum(a, b));
            case COSINE -> 1 - (float) (DOT.sum(a, b) / Math.sqrt((double) DOT.sum(a, a) * DOT.sum(b, b)));
            case DOT -> -sum(a, b);
            default -> sum(a, b);
        };
    }

    private float sum(double[] a, double[] b) {
        float sum = 0;
        for (int i = 0; i < a.length; i++) {
            float x = (float) a[i];
            float y = (float) b[i];
            sum += switch (this) {
                case EUCLIDEAN, EUCLIDEAN_SQUARED -> (x - y) * (x - y);
                case MANHATTAN -> Math.abs(x - y);
                case COSINE, DOT -> x * y;
                case HAMMING -> x == y ? 0 : 1;
            };
        }
        return sum;
    }
}
