package org.ontograph.algorithms.community;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Arrays;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/** The communities that nodes start in, which lend their ids to those that they end in. */
public final class Seeds {
    private final NodeColumn column;
    private final long largest;

    public Seeds(NodeColumn column) {
        this.column = column;
        long most = -1;
        for (int node = 0; node < column.size(); node++) {
            if (has(node) && column.integer(node) < 0) {
                throw Settings.invalid(
                        "Seeded values should be non-negative, but one is " + column.integer(node) + ".");
            }
            most = Math.max(most, column.integer(node));
        }
        largest = most;
    }

    boolean has(int node) {
        return !column.isMissing(node);
    }

    /** A node's seed, or else an id that is so far beyond all seeds. */
    long orNew(int node, long distance) {
        return has(node) ? column.integer(node) : largest + 1 + distance;
    }

    /** A node without a seed is alone. */
    Partition partition(Job job) {
        return Partition.byValue(column.size(), node -> orNew(node, node), job);
    }

    /** Names each group by the smallest seed in it. */
    public Partition nameBySmallest(Partition partition, Job job) {
        long[] names = unnamed(partition, job);
        for (int node = 0; node < column.size(); node++) {
            int group = partition.groups()[node];
            if (has(node) && (names[group] < 0 || column.integer(node) < names[group])) {
                names[group] = column.integer(node);
            }
        }
        // Groups of one name are one group.
        completed(partition, names);
        return Partition.byValue(column.size(), node -> names[partition.groups()[node]], job);
    }

    /** Gives each seed to the group that has most of its nodes, unless that has a better one. */
    public Partition nameByMajority(Partition partition, Job job) {
        Partition overlaps = partition.intersection(partition(job), job);
        int[] sizes = overlaps.sizes(job);
        int[] examples = job.ints(overlaps.bound());
        for (int node = 0; node < column.size(); node++) {
            examples[overlaps.groups()[node]] = node;
        }
        long[] names = unnamed(partition, job);
        LongHashSet taken = new LongHashSet();
        for (int overlap : IndirectSort.mergesort(0, sizes.length, (a, b) -> sizes[b] - sizes[a])) {
            int node = examples[overlap];
            int group = partition.groups()[node];
            if (has(node) && names[group] < 0 && taken.add(column.integer(node))) {
                names[group] = column.integer(node);
            }
        }
        return completed(partition, names);
    }

    private static long[] unnamed(Partition partition, Job job) {
        long[] names = job.longs(partition.bound());
        Arrays.fill(names, -1);
        return names;
    }

    private Partition completed(Partition partition, long[] names) {
        long next = largest + 1;
        for (int group : partition.groups()) {
            if (names[group] < 0) {
                names[group] = next++;
            }
        }
        return new Partition(partition.groups(), partition.bound(), group -> names[group]);
    }
}
