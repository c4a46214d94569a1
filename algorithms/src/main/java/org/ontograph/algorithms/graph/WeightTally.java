package org.ontograph.algorithms.graph;

import org.ontograph.algorithms.job.Job;

/** Sums weights by group, and starts afresh in time proportional to the groups that it met. */
public final class WeightTally {
    private final double[] sums;
    private final boolean[] isMet;
    private final int[] met;
    private int size;

    public WeightTally(int groups, Job job) {
        sums = job.doubles(groups);
        isMet = job.flags(groups);
        met = job.ints(groups);
    }

    public void add(int group, double weight) {
        if (!isMet[group]) {
            isMet[group] = true;
            met[size++] = group;
        }
        sums[group] += weight;
    }

    public int size() {
        return size;
    }

    public int group(int place) {
        return met[place];
    }

    public double sum(int group) {
        return sums[group];
    }

    public void clear() {
        for (int place = 0; place < size; place++) {
            sums[met[place]] = 0;
            isMet[met[place]] = false;
        }
        size = 0;
    }

    public void free(Job job) {
        job.refund((long) sums.length * (Double.BYTES + Integer.BYTES + 1));
    }
}
