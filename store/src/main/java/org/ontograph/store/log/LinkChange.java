package org.ontograph.store.log;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A node gained or lost a relationship, after what happened to it earlier. */
public final class LinkChange implements Change<LinkChange> {
    private final int offset;
    private final long position;
    private final Link link;
    private final boolean exists;
    private final @Nullable LinkChange earlier;

    LinkChange(int offset, long position, Link link, boolean exists, @Nullable LinkChange earlier) {
        this.offset = offset;
        this.position = position;
        this.link = link;
        this.exists = exists;
        this.earlier = earlier;
    }

    public Link link() {
        return link;
    }

    public boolean exists() {
        return exists;
    }

    public @Nullable LinkChange earlier() {
        return earlier;
    }

    @Override
    public int offset() {
        return offset;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public LinkChange after(@Nullable LinkChange before) {
        return new LinkChange(offset, position, link, exists, before);
    }

    @Override
    public @Nullable LinkChange since(long floor) {
        LinkChange kept = null;
        for (LinkChange change : oldestFirst(floor)) {
            kept = change.after(kept);
        }
        return kept;
    }

    /** This and the earlier ones, back to a position. */
    Deque<LinkChange> oldestFirst(long floor) {
        Deque<LinkChange> changes = new ArrayDeque<>();
        for (LinkChange change = this; change != null && change.position > floor; change = change.earlier) {
            changes.addFirst(change);
        }
        return changes;
    }
}
