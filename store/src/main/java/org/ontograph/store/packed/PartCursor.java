package org.ontograph.store.packed;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.Change;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.Overlay;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.part.IdSpan;
import org.ontograph.store.packed.part.PartKind;

/** Finds the parts of one kind for a statement, and keeps those that it used last at hand. */
final class PartCursor<P, C extends Change<C>> {
    /** A part with what has changed since. Without a part, the tables must be read. */
    static final class Patched<P, C extends Change<C>> {
        final IdSpan span;
        final @Nullable P content;
        final long reached;
        private final SegmentHistory<C> segment;
        private final @Nullable Overlay<C> overlay;
        private final int generation;

        private Patched(IdSpan span, @Nullable Part<P> part, SegmentHistory<C> segment, int generation) {
            this.span = span;
            this.content = part == null ? null : part.content();
            this.reached = part == null ? 0 : part.reached();
            this.segment = segment;
            this.overlay = segment.overlayAfter(reached);
            this.generation = generation;
        }

        /** Whether its changes are still those that a history has for its segment. */
        boolean isPatchedWith(SegmentHistory<C> current) {
            return segment == current;
        }

        boolean covers(long id) {
            return span.first() == id >> span.bits() << span.bits();
        }

        /** What the part does not show of an id. */
        @Nullable
        C change(long id) {
            C change = overlay == null ? null : overlay.at(Segments.offset(id));
            return change == null || change.position() <= reached ? null : change;
        }

        boolean hasChanges() {
            return overlay != null;
        }

        /** What the part does not show of its segment, by ascending offset. */
        List<C> changes() {
            return overlay == null ? List.of() : overlay.since(reached);
        }
    }

    private static final int SLOTS = 256;

    private final PackedView view;
    private final PartKind<P> kind;
    private final int bits;
    private final BiFunction<ChangeHistory, Long, SegmentHistory<C>> histories;
    private final Patched<?, ?>[] slots = new Patched<?, ?>[SLOTS];

    /** @param histories picks a segment's history */
    PartCursor(
            PackedView view, PartKind<P> kind, int bits, BiFunction<ChangeHistory, Long, SegmentHistory<C>> histories) {
        this.view = view;
        this.kind = kind;
        this.bits = bits;
        this.histories = histories;
    }

    Patched<P, C> at(long id, PackedView.Need need) {
        int slot = (int) (id >> bits) & (SLOTS - 1);
        @SuppressWarnings("unchecked")
        Patched<P, C> known = (Patched<P, C>) slots[slot];
        if (known != null
                && known.covers(id)
                && known.generation == view.generation()
                && (known.content != null || (need == PackedView.Need.OPTIONAL && !view.mayBuild(known.segment, 0)))) {
            return known;
        }
        Patched<P, C> found = find(id, need);
        slots[slot] = found;
        return found;
    }

    private Patched<P, C> find(long id, PackedView.Need need) {
        IdSpan span = IdSpan.around(id, bits);
        long segment = Segments.of(id);
        Part<P> part =
                view.part(new PartKey<>(kind, span), history -> histories.apply(history, segment), need, () -> 0);
        return new Patched<>(span, part, histories.apply(view.history(), segment), view.generation());
    }
}
