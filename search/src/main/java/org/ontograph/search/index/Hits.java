package org.ontograph.search.index;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** Entities that a search found, best first. */
public final class Hits {
    public static final Hits NONE = new Hits(new long[0], new double[0]);

    private static final int BYTES_PER_ROW = 120;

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

    /** About how much memory these take once they are rows. */
    public long bytesAsRows() {
        return (long) BYTES_PER_ROW * size();
    }

    /** The best of those whose id is accepted. */
    public Hits first(int count, LongPredicate accepted) {
        int[] ranks = IntStream.range(0, size())
                .filter(rank -> accepted.test(ids[rank]))
                .limit(count)
                .toArray();
        return new Hits(
                Arrays.stream(ranks).mapToLong(rank -> ids[rank]).toArray(),
                Arrays.stream(ranks).mapToDouble(rank -> scores[rank]).toArray());
    }

    public Hits skip(int count) {
        int from = Math.min(count, size());
        return new Hits(Arrays.copyOfRange(ids, from, size()), Arrays.copyOfRange(scores, from, size()));
    }
}
