package org.ontograph.algorithms.graph;

import com.carrotsearch.hppc.LongIntHashMap;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.LongToIntFunction;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/** The graph's ids of some nodes, ascending. A node's place here is its number in all arrays. */
public record NodeIds(LongBuffer ids) {
    public NodeIds(long[] ascending) {
        this(LongBuffer.wrap(ascending));
    }

    public int count() {
        return ids.limit();
    }

    public long id(int node) {
        return ids.get(node);
    }

    /** The number of the node with an id, or -1. */
    public int find(long id) {
        int low = 0;
        int high = count() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = ids.get(middle);
            if (found == id) {
                return middle;
            } else if (found < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    /** @param key the setting that named the node */
    public int require(String key, long id) {
        int node = find(id);
        if (node < 0) {
            throw Settings.invalid(key + " nodes do not exist in the in-memory graph: [" + id + "]");
        }
        return node;
    }

    public int[] require(String key, long[] wanted) {
        return Arrays.stream(wanted).mapToInt(id -> require(key, id)).toArray();
    }

    /** Does what {@link #find} does in constant time. Any number of threads may use it. */
    public LongToIntFunction index(Job job) {
        long first = count() == 0 ? 0 : id(0);
        long span = count() == 0 ? 0 : id(count() - 1) - first;
        if (span < 8L * count()) {
            int[] table = job.ints(span + 1, -1);
            for (int node = 0; node < count(); node++) {
                table[(int) (id(node) - first)] = node;
            }
            return id -> id < first || id - first > span ? -1 : table[(int) (id - first)];
        }
        job.charge(32L * count());
        LongIntHashMap table = new LongIntHashMap(count());
        for (int node = 0; node < count(); node++) {
            table.put(id(node), node);
        }
        return id -> table.getOrDefault(id, -1);
    }
}
