package org.ontograph.store.cache;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What a snapshot sees of the change log, from an image's {@code xmin} on.
 *
 * @param usable whether the statement may read from memory at all
 * @param xids sorted
 */
record Sighting(boolean usable, long xmin, List<Long> xids) {
    static Sighting read(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        boolean usable = buffer.get() != 0;
        long xmin = buffer.getLong();
        SortedSet<Long> xids = new TreeSet<>();
        while (buffer.hasRemaining()) {
            xids.add(buffer.getLong());
        }
        return new Sighting(usable, xmin, List.copyOf(xids));
    }

    Mark mark() {
        return new Mark(
                xmin,
                xids.isEmpty() ? xids : xids.stream().filter(xid -> xid >= xmin).toList());
    }

    /** Whether an image could be brought to this snapshot; one that is ahead of it cannot. */
    boolean canReach(Mark image) {
        return usable && mark().includes(image);
    }
}
