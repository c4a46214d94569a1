package org.ontograph.store.log;

import org.ontograph.store.sql.PackedRows;

/** An {@code int8multirange} of ids. */
final class IdRanges {
    private static final int UNBOUNDED_ABOVE = 0x10;

    /** The first and the last id of each range. */
    private final long[] bounds;

    /** Takes the offsets, both included, that a range covers in one segment. */
    @FunctionalInterface
    interface Visitor {
        void visit(long segment, int first, int last);
    }

    private IdRanges(long[] bounds) {
        this.bounds = bounds;
    }

    /** The field that {@link #read} reads; null reads as empty. */
    static String field(String multirange) {
        return "multirange_send(coalesce(" + multirange + ", '{}'))";
    }

    static IdRanges read(PackedRows packed) {
        long[] bounds = new long[2 * packed.readInt()];
        for (int i = 0; i < bounds.length; i += 2) {
            packed.readInt();
            boolean unbounded = (packed.readBytes(1)[0] & UNBOUNDED_ABOVE) != 0;
            bounds[i] = bound(packed);
            bounds[i + 1] = unbounded ? Long.MAX_VALUE : bound(packed) - 1;
        }
        return new IdRanges(bounds);
    }

    int size() {
        return bounds.length / 2;
    }

    long first() {
        return bounds[0];
    }

    /** From the first id to the last. */
    long span() {
        return bounds[bounds.length - 1] - bounds[0];
    }

    void forEach(Visitor visitor) {
        for (int i = 0; i < bounds.length; i += 2) {
            long firstSegment = Segments.of(bounds[i]);
            long lastSegment = Segments.of(bounds[i + 1]);
            for (long segment = firstSegment; segment <= lastSegment; segment++) {
                visitor.visit(
                        segment,
                        segment == firstSegment ? Segments.offset(bounds[i]) : 0,
                        segment == lastSegment ? Segments.offset(bounds[i + 1]) : Segments.SIZE - 1);
            }
        }
    }

    private static long bound(PackedRows packed) {
        packed.readInt();
        return packed.readLong();
    }
}
