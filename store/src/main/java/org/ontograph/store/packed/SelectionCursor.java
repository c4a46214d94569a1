package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;

/**
 * Walks a selection of ids with the part of each, and keeps those that are not ruled out. The loop is the caller's, so that
 * its test is inlined however many tests there are.
 */
final class SelectionCursor<P> {
    private final PartCursor<P, RowChange> parts;
    private final long[] ids;
    private final IntArrayList selection;
    private @Nullable Patched<P, RowChange> part;
    private int place;
    private int kept;
    private boolean decidedAll = true;

    SelectionCursor(PartCursor<P, RowChange> parts, long[] ids, IntArrayList selection) {
        this.parts = parts;
        this.ids = ids;
        this.selection = selection;
    }

    boolean hasRow() {
        return place < selection.size();
    }

    /** Null if the row has changed, or has no part. */
    @Nullable
    P part() {
        long id = id();
        if (part == null || !part.covers(id)) {
            part = parts.at(id, Need.OPTIONAL);
        }
        return part.content == null || part.change(id) != null ? null : part.content;
    }

    int offset() {
        return Segments.offset(id());
    }

    /** Moves on to the next row. */
    void decide(boolean passes) {
        selection.buffer[kept] = selection.buffer[place++];
        kept += passes ? 1 : 0;
    }

    /** Keeps the row, and moves on. */
    void leaveUndecided() {
        decidedAll = false;
        decide(true);
    }

    /** Cuts the selection to what was kept, and tells whether every row was decided. */
    boolean finish() {
        selection.elementsCount = kept;
        return decidedAll;
    }

    private long id() {
        return ids[selection.buffer[place]];
    }
}
