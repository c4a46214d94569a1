package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import org.jspecify.annotations.Nullable;

/** Ids in the order in which they were added, each once. */
final class IdStack {
    /** Up to here, searching the ids is faster than hashing them. */
    private static final int SEARCHED = 16;

    private final LongArrayList ids = new LongArrayList();
    private @Nullable LongHashSet later;

    /** Whether it is new. */
    boolean add(long id) {
        for (int i = Math.min(ids.size(), SEARCHED) - 1; i >= 0; i--) {
            if (ids.get(i) == id) {
                return false;
            }
        }
        if (ids.size() >= SEARCHED) {
            later = later == null ? new LongHashSet() : later;
            if (!later.add(id)) {
                return false;
            }
        }
        ids.add(id);
        return true;
    }

    void removeLast() {
        long last = ids.removeLast();
        if (later != null && ids.size() >= SEARCHED) {
            later.remove(last);
        }
    }

    void clear() {
        ids.clear();
        later = null;
    }
}
