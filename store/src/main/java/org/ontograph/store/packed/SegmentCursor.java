package org.ontograph.store.packed;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.log.Segments;

/** Scans segment by segment, each from its packed part if that is there, and otherwise from the table. */
final class SegmentCursor<T extends EntityValue> implements Cursor<T> {
    private static final int BATCH = 1024;

    /** The ids that a segment has for the scan, ascending, and what makes handles of some of them. */
    @SuppressWarnings("ArrayRecordComponent")
    record Matches<T>(long[] ids, Function<long[], List<T>> handles) {}

    private final long[] segments;
    private final long firstId;
    private final LongFunction<Matches<T>> matchesIn;
    private Matches<T> current = new Matches<>(new long[0], ids -> List.of());
    private int nextSegment;
    private int taken;

    /** @param firstId the least id that it gives */
    SegmentCursor(long[] segments, long firstId, LongFunction<Matches<T>> matchesIn) {
        this.segments = segments;
        this.firstId = firstId;
        nextSegment = lowerBound(segments, Segments.of(firstId));
        this.matchesIn = matchesIn;
    }

    @Override
    public List<T> next() {
        while (taken < current.ids().length || nextSegment < segments.length) {
            if (taken == current.ids().length) {
                current = matchesIn.apply(segments[nextSegment++]);
                taken = lowerBound(current.ids(), firstId);
            }
            int first = taken;
            taken = Math.min(current.ids().length, first + BATCH);
            List<T> batch = current.handles().apply(Arrays.copyOfRange(current.ids(), first, taken));
            if (!batch.isEmpty()) {
                return batch;
            }
        }
        return List.of();
    }

    private static int lowerBound(long[] ascending, long least) {
        int found = Arrays.binarySearch(ascending, least);
        return found < 0 ? -found - 1 : found;
    }
}
