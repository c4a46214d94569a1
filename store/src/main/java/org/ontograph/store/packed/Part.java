package org.ontograph.store.packed;

import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.packed.file.MappedFile;

/**
 * A part of a packed graph, ready to be read.
 *
 * @param file null if it is one statement's own, on the heap
 * @param origin of the histories whose positions these are
 * @param reached it has all of its segment's changes up to this position
 * @param visibleFrom a history that has come so far sees all that it shows
 */
record Part<P>(P content, @Nullable MappedFile file, long origin, long reached, long visibleFrom) {
    boolean suits(ChangeHistory history, SegmentHistory<?> segment) {
        return origin == history.origin().id() && reached >= segment.floor() && visibleFrom <= history.position();
    }
}
