package org.ontograph.algorithms.graph;

import java.nio.DoubleBuffer;
import org.jspecify.annotations.Nullable;

/** Floating-point numbers on the heap, in double or single precision, or in a mapped file. */
public final class Doubles {
    private static final DoubleBuffer UNUSED = DoubleBuffer.allocate(0);

    private final double @Nullable [] doubles;
    private final float @Nullable [] floats;
    private final DoubleBuffer mapped;

    public Doubles(double[] doubles) {
        this(doubles, null, UNUSED);
    }

    public Doubles(float[] floats) {
        this(null, floats, UNUSED);
    }

    public Doubles(DoubleBuffer mapped) {
        this(null, null, mapped);
    }

    private Doubles(double @Nullable [] doubles, float @Nullable [] floats, DoubleBuffer mapped) {
        this.doubles = doubles;
        this.floats = floats;
        this.mapped = mapped;
    }

    public double get(int index) {
        if (floats != null) {
            return floats[index];
        }
        return doubles != null ? doubles[index] : mapped.get(index);
    }
}
