package org.ontograph.store.mapped.read;

import java.util.Arrays;

/** Some of the numbers of a {@link NodeNumbering}, each once, in the order in which a search met them. */
final class VisitedNodes {
    private static final int FIRST_CAPACITY = 64;

    private final int nodes;
    private final long[] bits;
    private int[] order = new int[FIRST_CAPACITY];
    private int size;

    VisitedNodes(int nodes) {
        this.nodes = nodes;
        bits = new long[(nodes + Long.SIZE - 1) / Long.SIZE];
    }

    int size() {
        return size;
    }

    boolean hasAll() {
        return size == nodes;
    }

    /** Whether a node is new cannot be predicted, so each is written and only the new ones are counted. */
    void addAll(int[] numbers, int from, int to) {
        if (order.length - size < to - from) {
            order = Arrays.copyOf(order, Math.max(2 * order.length, size + to - from));
        }
        int count = size;
        for (int at = from; at < to; at++) {
            int node = numbers[at];
            long word = bits[node >>> 6];
            bits[node >>> 6] = word | (1L << node);
            order[count] = node;
            count += (int) (~word >>> node) & 1;
        }
        size = count;
    }

    /** Those that were added when it had so many. */
    int[] after(int earlier) {
        return Arrays.copyOfRange(order, earlier, size);
    }
}
