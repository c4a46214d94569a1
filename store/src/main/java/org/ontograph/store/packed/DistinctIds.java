package org.ontograph.store.packed;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.ontograph.store.log.Segments;

/** Gathers ids, each once. Many come out ascending, the order in which the next step finds them side by side in memory. */
final class DistinctIds {
    private static final int MOST_UNSORTED = 512;

    private final LongHashSet few = new LongHashSet();
    private final LongObjectHashMap<BitSet> bySegment = new LongObjectHashMap<>(0);
    private long lastSegment = Long.MIN_VALUE;
    private BitSet last = new BitSet(0);

    void add(long id) {
        if (few.size() < MOST_UNSORTED) {
            few.add(id);
        } else {
            mark(id);
        }
    }

    long[] toArray() {
        if (bySegment.isEmpty()) {
            return few.toArray();
        }
        Arrays.stream(few.toArray()).forEach(this::mark);
        LongArrayList ids = new LongArrayList();
        for (long segment : Arrays.stream(bySegment.keys().toArray()).sorted().toArray()) {
            bySegment.get(segment).stream().forEach(offset -> ids.add(Segments.firstId(segment) + offset));
        }
        return ids.toArray();
    }

    private void mark(long id) {
        if (Segments.of(id) != lastSegment) {
            lastSegment = Segments.of(id);
            BitSet known = bySegment.get(lastSegment);
            last = known != null ? known : new BitSet();
            if (known == null) {
                bySegment.put(lastSegment, last);
            }
        }
        last.set(Segments.offset(id));
    }
}
