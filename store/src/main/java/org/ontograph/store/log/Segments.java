package org.ontograph.store.log;

/** Ids are cut into segments, which are stored and renewed apart. */
public final class Segments {
    public static final int BITS = 14;
    public static final int SIZE = 1 << BITS;

    private Segments() {}

    public static long of(long id) {
        return id >> BITS;
    }

    public static int offset(long id) {
        return (int) id & (SIZE - 1);
    }

    public static long firstId(long segment) {
        return segment << BITS;
    }
}
