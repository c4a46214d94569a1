package org.ontograph.cypher.runtime.count.matrix;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arithmetic on vectors that fails when it overflows. A result takes the place of the first operand. */
public final class Vectors {
    private Vectors() {}

    public static long[] filled(int size, long value) {
        long[] vector = new long[size];
        Arrays.fill(vector, value);
        return vector;
    }

    /** Entry by entry. No vector stands for ones. */
    public static long[] multiply(long[] vector, long @Nullable [] other) {
        if (other != null) {
            for (int i = 0; i < vector.length; i++) {
                vector[i] = Math.multiplyExact(vector[i], other[i]);
            }
        }
        return vector;
    }

    public static long[] add(long[] vector, long[] other, long factor) {
        for (int i = 0; i < vector.length; i++) {
            vector[i] = Math.addExact(vector[i], Math.multiplyExact(factor, other[i]));
        }
        return vector;
    }

    public static long sum(long[] vector) {
        long sum = 0;
        for (long entry : vector) {
            sum = Math.addExact(sum, entry);
        }
        return sum;
    }
}
