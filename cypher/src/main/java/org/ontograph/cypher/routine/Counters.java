package org.ontograph.cypher.routine;

import java.util.Arrays;
import java.util.Locale;

/** What a statement changed. */
public final class Counters {
    public enum Counter {
        NODES_CREATED,
        NODES_DELETED,
        RELATIONSHIPS_CREATED,
        RELATIONSHIPS_DELETED,
        PROPERTIES_SET,
        LABELS_ADDED,
        LABELS_REMOVED,
        INDEXES_ADDED,
        INDEXES_REMOVED,
        CONSTRAINTS_ADDED,
        CONSTRAINTS_REMOVED,
        SYSTEM_UPDATES;

        /** The name that Bolt uses, such as {@code nodes-created}. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final long[] counts = new long[Counter.values().length];

    public void add(Counter counter, long amount) {
        counts[counter.ordinal()] += amount;
    }

    public long get(Counter counter) {
        return counts[counter.ordinal()];
    }

    public boolean containsUpdates() {
        return Arrays.stream(counts).anyMatch(count -> count != 0);
    }

    public Counters copy() {
        Counters copy = new Counters();
        copy.resetTo(this);
        return copy;
    }

    public void resetTo(Counters other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
    }
}
