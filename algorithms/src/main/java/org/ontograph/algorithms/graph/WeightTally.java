package org.ontograph.algorithms.graph;

import java.util.Arrays;
import org.ontograph.algorithms.job.Job;

/**
 * Sums weights by group, in the order in which the groups were met. Its size is that of one neighbourhood rather than of
 * the graph, so it stays in the processor's cache, and each thread can afford one.
 */
public final class WeightTally {
    private static final int FEWEST_SLOTS = 128;
    private static final int BYTES_PER_SLOT = Integer.BYTES + (Integer.BYTES + Double.BYTES) / 2;

    private final Job job;

    /** A hash table of places plus 1, of which only the slots up to the mask are in use. */
    private int[] slots = {};

    private int[] groups = {};
    private double[] sums = {};
    private int mask;
    private int size;

    public WeightTally(Job job) {
        this.job = job;
        resize(FEWEST_SLOTS);
    }

    public void add(int group, double weight) {
        int slot = slotOf(group);
        if (slots[slot] > 0) {
            sums[slots[slot] - 1] += weight;
            return;
        }
        groups[size] = group;
        sums[size] = weight;
        slots[slot] = ++size;
        if (2 * size > mask) {
            resize(4 * (mask + 1));
        }
    }

    public int size() {
        return size;
    }

    public int groupAt(int place) {
        return groups[place];
    }

    public double sumAt(int place) {
        return sums[place];
    }

    public double sumOf(int group) {
        int place = slots[slotOf(group)] - 1;
        return place < 0 ? 0 : sums[place];
    }

    public void clear() {
        size = 0;
        resize(FEWEST_SLOTS);
    }

    public void free() {
        job.refund((long) BYTES_PER_SLOT * slots.length);
    }

    private int slotOf(int group) {
        int slot = (int) ((group * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & mask;
        while (slots[slot] > 0 && groups[slots[slot] - 1] != group) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void resize(int slotCount) {
        if (slotCount > slots.length) {
            job.charge((long) BYTES_PER_SLOT * (slotCount - slots.length));
            slots = new int[slotCount];
            groups = Arrays.copyOf(groups, slotCount / 2);
            sums = Arrays.copyOf(sums, slotCount / 2);
        }
        Arrays.fill(slots, 0, slotCount, 0);
        mask = slotCount - 1;
        for (int place = 0; place < size; place++) {
            slots[slotOf(groups[place])] = place + 1;
        }
    }
}
