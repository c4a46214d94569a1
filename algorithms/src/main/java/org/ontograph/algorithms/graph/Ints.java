package org.ontograph.algorithms.graph;

import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Integers on the heap, or in a mapped file. One final class for both keeps hot loops free of virtual calls. */
public final class Ints {
    private static final IntBuffer UNUSED = IntBuffer.allocate(0);

    private final int @Nullable [] array;
    private final IntBuffer mapped;

    public Ints(int[] array) {
        this.array = array;
        this.mapped = UNUSED;
    }

    public Ints(IntBuffer mapped) {
        this.array = null;
        this.mapped = mapped;
    }

    public int get(int index) {
        return array != null ? array[index] : mapped.get(index);
    }

    public int size() {
        return array != null ? array.length : mapped.limit();
    }

    public IntBuffer buffer() {
        return array != null ? IntBuffer.wrap(array) : mapped;
    }
}
