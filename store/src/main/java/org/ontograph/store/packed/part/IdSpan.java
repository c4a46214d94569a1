package org.ontograph.store.packed.part;

/** The ids that differ from the first in their lowest bits only. */
public record IdSpan(long first, int bits) {
    /** For a part that is about the whole graph. */
    public static final IdSpan WHOLE = new IdSpan(0, 0);

    public static IdSpan around(long id, int bits) {
        return new IdSpan(id >> bits << bits, bits);
    }

    public long last() {
        return first + ((1L << bits) - 1);
    }

    public int offset(long id) {
        return (int) (id - first);
    }
}
