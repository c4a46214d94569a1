package org.ontograph.algorithms.community;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.function.IntToLongFunction;
import org.ontograph.algorithms.job.Job;

/**
 * Nodes in groups.
 *
 * @param groups each node's group, which is below {@code bound}; some may be empty
 * @param ids what each group is called in a result
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Partition(int[] groups, int bound, IntToLongFunction ids) {
    private static final long BYTES_PER_VALUE = 32;

    public Partition(int[] groups, int bound) {
        this(groups, bound, group -> group);
    }

    /** The nodes that have equal values. */
    public static Partition byValue(int nodeCount, IntToLongFunction values, Job job) {
        int[] groups = job.ints(nodeCount);
        LongArrayList distinct = new LongArrayList();
        LongIntHashMap numbers = new LongIntHashMap();
        for (int node = 0; node < nodeCount; node++) {
            job.poll(node);
            long value = values.applyAsLong(node);
            if (numbers.putIfAbsent(value, distinct.size())) {
                distinct.add(value);
                job.charge(BYTES_PER_VALUE);
            }
            groups[node] = numbers.get(value);
        }
        job.refund((BYTES_PER_VALUE - Long.BYTES) * distinct.size());
        return new Partition(groups, distinct.size(), distinct::get);
    }

    public long id(int node) {
        return ids.applyAsLong(groups[node]);
    }

    /** The same groups, numbered from 0 in the order of their first nodes. */
    public Partition consecutive(Job job) {
        int[] numbers = job.ints(bound, -1);
        int[] renumbered = job.ints(groups.length);
        int count = 0;
        for (int node = 0; node < groups.length; node++) {
            if (numbers[groups[node]] < 0) {
                numbers[groups[node]] = count++;
            }
            renumbered[node] = numbers[groups[node]];
        }
        job.free(numbers);
        return new Partition(renumbered, count);
    }

    public int[] sizes(Job job) {
        int[] sizes = job.ints(bound);
        for (int group : groups) {
            sizes[group]++;
        }
        return sizes;
    }

    /** The nodes that share a group both here and there. */
    Partition intersection(Partition other, Job job) {
        Partition pairs = byValue(groups.length, node -> (long) groups[node] * other.bound + other.groups[node], job);
        return new Partition(pairs.groups, pairs.bound);
    }
}
