package org.ontograph.cypher.value;

import java.util.AbstractList;
import java.util.RandomAccess;

/** Floats kept unboxed: the elements of an embedding. */
public final class FloatList extends AbstractList<Value> implements RandomAccess {
    private final double[] floats;

    FloatList(double[] floats) {
        this.floats = floats;
    }

    /** The backing array, which must not be changed. */
    public double[] floats() {
        return floats;
    }

    @Override
    public Value get(int index) {
        return new FloatValue(floats[index]);
    }

    @Override
    public int size() {
        return floats.length;
    }
}
