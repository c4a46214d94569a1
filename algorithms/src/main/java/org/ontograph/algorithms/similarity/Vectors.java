package org.ontograph.algorithms.similarity;

import java.util.Arrays;

/** Measures of two vectors of one length, and of two sorted lists. */
public final class Vectors {
    private Vectors() {}

    /** Four sums, since one would make each addition wait for the last. */
    public static double dot(double[] one, double[] other) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int index = 0;
        for (; index + 3 < one.length; index += 4) {
            a += one[index] * other[index];
            b += one[index + 1] * other[index + 1];
            c += one[index + 2] * other[index + 2];
            d += one[index + 3] * other[index + 3];
        }
        for (; index < one.length; index++) {
            a += one[index] * other[index];
        }
        return a + b + c + d;
    }

    public static double cosine(double[] one, double[] other) {
        return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
    }

    public static double distance(double[] one, double[] other) {
        double squares = 0;
        for (int index = 0; index < one.length; index++) {
            squares += (one[index] - other[index]) * (one[index] - other[index]);
        }
        return Math.sqrt(squares);
    }

    /** The vector less its mean. The cosine of two such is Pearson's correlation. */
    public static double[] centred(double[] vector) {
        double mean = Arrays.stream(vector).sum() / vector.length;
        return Arrays.stream(vector).map(element -> element - mean).toArray();
    }

    /** How many elements two ascending lists share; one that repeats counts as often as both have it. */
    public static int shared(double[] one, double[] other) {
        int shared = 0;
        for (int i = 0, j = 0; i < one.length && j < other.length; ) {
            int order = Double.compare(one[i], other[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared;
    }
}
