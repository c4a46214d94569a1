package org.ontograph.store;

/**
 * How one JVM's heap is shared out: in the listener, among all its clients. The packed graph's files lie outside it. The
 * last quarter is for what has bounds of its own: plans, buffers, and the change histories, whose overlays take at most
 * about 60 MB for a graph in use.
 */
public enum HeapBudget {
    /** What all running statements hold. */
    STATEMENTS(50),
    /** The copies of full-text indexes, with those that are being loaded. */
    FULL_TEXT(25);

    private final int percent;

    HeapBudget(int percent) {
        this.percent = percent;
    }

    public long bytes() {
        return Runtime.getRuntime().maxMemory() * percent / 100;
    }
}
