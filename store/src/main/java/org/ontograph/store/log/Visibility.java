package org.ontograph.store.log;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;

/**
 * Which transactions' writes to a graph something shows: those of all but some ranges of transaction ids. Its size follows
 * the number of open transactions, not their age.
 */
public final class Visibility {
    /** The start and the exclusive end of each range that is unseen, ascending. */
    private final long[] bounds;

    public Visibility(long[] bounds) {
        this.bounds = bounds;
    }

    /** @param running ascending */
    static Visibility below(long xmax, long[] running) {
        LongArrayList bounds = new LongArrayList();
        for (long xid : running) {
            if (xid < xmax) {
                append(bounds, xid, xid + 1);
            }
        }
        append(bounds, xmax, Long.MAX_VALUE);
        return new Visibility(bounds.toArray());
    }

    public long[] bounds() {
        return bounds.clone();
    }

    /** Whether this sees all that an earlier one does. */
    public boolean includes(Visibility earlier) {
        int at = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            while (earlier.bounds[at + 1] < bounds[i + 1]) {
                at += 2;
            }
            if (earlier.bounds[at] > bounds[i]) {
                return false;
            }
        }
        return true;
    }

    boolean seesAll(long[] xids) {
        for (long xid : xids) {
            if (!sees(xid)) {
                return false;
            }
        }
        return true;
    }

    boolean sees(long xid) {
        int at = Arrays.binarySearch(bounds, xid);
        return (at >= 0 ? at + 1 : -at - 1) % 2 == 0;
    }

    long oldestUnseen() {
        return bounds[0];
    }

    /** This, with everything below {@code xmin} and some ascending ids more. */
    Visibility seeing(long xmin, long[] xids) {
        LongArrayList narrowed = new LongArrayList();
        int next = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            long start = Math.max(bounds[i], xmin);
            for (; next < xids.length && xids[next] < bounds[i + 1]; next++) {
                append(narrowed, start, xids[next]);
                start = Math.max(start, xids[next] + 1);
            }
            append(narrowed, start, bounds[i + 1]);
        }
        return new Visibility(narrowed.toArray());
    }

    private static void append(LongArrayList bounds, long start, long end) {
        if (start >= end) {
            return;
        }
        if (!bounds.isEmpty() && bounds.get(bounds.size() - 1) >= start) {
            bounds.set(bounds.size() - 1, end);
        } else {
            bounds.add(start, end);
        }
    }
}
