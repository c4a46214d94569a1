package org.ontograph.store.log;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import com.carrotsearch.hppc.cursors.ObjectCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** The histories of all the changed segments of nodes, of relationships, or of one direction's adjacency. */
final class SegmentHistories<C extends Change<C>> {
    /** How many changes are kept: beyond that, renewing a copy costs less for each than reading around them. */
    record Limits(int eachSegment, int allSegments) {
        static final Limits ROWS = new Limits(2048, 32_768);
        static final Limits LINKS = new Limits(32_768, 131_072);
    }

    private final Limits limits;
    private final LongObjectHashMap<SegmentHistory<C>> segments;
    private final long weight;
    private final SegmentHistory<C> unchanged;

    SegmentHistories(Limits limits, LongObjectHashMap<SegmentHistory<C>> segments) {
        this(limits, segments, weightOf(segments), new SegmentHistory<>());
    }

    private SegmentHistories(
            Limits limits, LongObjectHashMap<SegmentHistory<C>> segments, long weight, SegmentHistory<C> unchanged) {
        this.limits = limits;
        this.segments = segments;
        this.weight = weight;
        this.unchanged = unchanged;
    }

    SegmentHistory<C> of(long segment) {
        return segments.getOrDefault(segment, unchanged);
    }

    LongObjectHashMap<SegmentHistory<C>> segments() {
        return segments;
    }

    Update update(long position) {
        return new Update(position);
    }

    private static <C extends Change<C>> long weightOf(LongObjectHashMap<SegmentHistory<C>> segments) {
        long weight = 0;
        for (ObjectCursor<SegmentHistory<C>> segment : segments.values()) {
            weight += segment.value.weight();
        }
        return weight;
    }

    /** Gathers the changes of one batch. */
    final class Update {
        private final long position;
        private final LongObjectHashMap<Gathered<C>> gathered = new LongObjectHashMap<>();

        private Update(long position) {
            this.position = position;
        }

        void add(long segment, long xid, C change) {
            Gathered<C> changes = of(segment, xid);
            changes.tooMany |= changes.list.size() == limits.eachSegment();
            if (!changes.tooMany) {
                changes.list.add(change);
            }
        }

        /** Notes changes that are not known one by one. */
        void rewrite(long segment, long xid) {
            of(segment, xid).tooMany = true;
        }

        SegmentHistories<C> apply() {
            if (gathered.isEmpty()) {
                return SegmentHistories.this;
            }
            LongObjectHashMap<SegmentHistory<C>> next = segments.clone();
            long total = weight;
            for (LongObjectCursor<Gathered<C>> each : gathered) {
                SegmentHistory<C> before = SegmentHistories.this.of(each.key);
                long[] xids = each.value.xids.toArray();
                SegmentHistory<C> after = each.value.tooMany
                        ? SegmentHistory.rewritten(position, xids)
                        : before.with(position, xids, each.value.list);
                after = after.weight() > limits.eachSegment() ? after.halved() : after;
                next.put(each.key, after);
                total += after.weight() - before.weight();
            }
            return new SegmentHistories<>(
                    limits, next, total > limits.allSegments() ? lighten(next, total) : total, unchanged);
        }

        /** Halves the busiest segments, whose renewal pays best. Tells the weight that is left. */
        private long lighten(LongObjectHashMap<SegmentHistory<C>> all, long total) {
            Queue<Long> busiest = new PriorityQueue<>(
                    Comparator.comparingLong(segment -> -all.get(segment).weight()));
            Arrays.stream(all.keys().toArray()).forEach(busiest::add);
            long left = total;
            while (left > limits.allSegments() / 4 * 3L) {
                long segment = busiest.remove();
                SegmentHistory<C> halved = all.get(segment).halved();
                left -= all.put(segment, halved).weight() - halved.weight();
                busiest.add(segment);
            }
            return left;
        }

        private Gathered<C> of(long segment, long xid) {
            Gathered<C> changes = gathered.get(segment);
            if (changes == null) {
                changes = new Gathered<>();
                gathered.put(segment, changes);
            }
            changes.xids.add(xid);
            return changes;
        }
    }

    private static final class Gathered<C> {
        final LongHashSet xids = new LongHashSet();
        final List<C> list = new ArrayList<>();
        boolean tooMany;
    }
}
