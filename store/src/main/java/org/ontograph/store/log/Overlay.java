package org.ontograph.store.log;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes of one segment, by offset. It never changes: the next one shares the pages that stay the same. */
public final class Overlay<C extends Change<C>> {
    private static final int PAGE_BITS = 7;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final Change<?>[][] pages;

    Overlay() {
        this(new Change<?>[Segments.SIZE >> PAGE_BITS][]);
    }

    private Overlay(Change<?>[][] pages) {
        this.pages = pages;
    }

    @SuppressWarnings("unchecked")
    public @Nullable C at(int offset) {
        Change<?>[] page = pages[offset >> PAGE_BITS];
        return page == null ? null : (C) page[offset & PAGE_MASK];
    }

    /** The changes after a position, by ascending offset. */
    public List<C> since(long position) {
        List<C> found = new ArrayList<>();
        for (int offset = 0; offset < Segments.SIZE; offset++) {
            C change = at(offset);
            if (change != null && change.position() > position) {
                found.add(change);
            } else if (pages[offset >> PAGE_BITS] == null) {
                offset |= PAGE_MASK;
            }
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality")
    Overlay<C> with(List<C> changes) {
        Overlay<C> next = new Overlay<>(pages.clone());
        for (C change : changes) {
            int index = change.offset() >> PAGE_BITS;
            Change<?>[] page = next.pages[index];
            if (page == null || page == pages[index]) {
                page = page == null ? new Change<?>[PAGE_MASK + 1] : page.clone();
                next.pages[index] = page;
            }
            page[change.offset() & PAGE_MASK] = change.after(next.at(change.offset()));
        }
        return next;
    }

    /** Without the changes up to a position. */
    Overlay<C> above(long floor) {
        Overlay<C> next = new Overlay<>();
        for (C change : since(floor)) {
            int index = change.offset() >> PAGE_BITS;
            if (next.pages[index] == null) {
                next.pages[index] = new Change<?>[PAGE_MASK + 1];
            }
            next.pages[index][change.offset() & PAGE_MASK] = change.since(floor);
        }
        return next;
    }
}
