package org.ontograph.search.index;

import java.util.Arrays;

/** Entities that a search found, best first. */
public final class Hits {
    public static final Hits NONE = new Hits(new long[0], new double[0]);

    private final long[] ids;
    private final double[] scores;

    public Hits(long[] ids, double[] scores) {
        this.ids = ids;
        this.scores = scores;
    }

    public int size() {
        return ids.length;
    }

    /** The backing array, which must not be changed. */
    public long[] ids() {
        return ids;
    }

    public double score(int rank) {
        return scores[rank];
    }

    public Hits skip(int count) {
        int from = Math.min(count, size());
        return new Hits(Arrays.copyOfRange(ids, from, size()), Arrays.copyOfRange(scores, from, size()));
    }
}
