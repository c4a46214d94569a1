package org.ontograph.store.cache;

import java.util.Collections;
import java.util.List;

/**
 * Which transactions' writes to a graph a snapshot sees: every committed one below {@code xmin}, and the listed ones.
 * Listing them, rather than trusting a snapshot's own list of running transactions, also holds on a standby.
 *
 * @param xids sorted, and none below {@code xmin}
 */
record Mark(long xmin, List<Long> xids) {
    static final Mark START = new Mark(0, List.of());

    /** Whether this sees all that an earlier one does. */
    boolean includes(Mark earlier) {
        return xmin >= earlier.xmin
                && earlier.xids.stream().allMatch(xid -> xid < xmin || Collections.binarySearch(xids, xid) >= 0);
    }
}
