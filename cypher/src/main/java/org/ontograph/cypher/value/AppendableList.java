package org.ontograph.cypher.value;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * An unchanging list that shares its array with the lists made by appending to it, so that building a list one element
 * at a time, as {@code reduce} does, takes linear time. The first to append claims the free slots; later ones copy.
 */
final class AppendableList extends AbstractList<Value> implements RandomAccess {
    private final Value[] slots;
    private final AtomicInteger claimed;
    private final int size;
    private final long footprint;

    private AppendableList(Value[] slots, AtomicInteger claimed, int size, long footprint) {
        this.slots = slots;
        this.claimed = claimed;
        this.size = size;
        this.footprint = footprint;
    }

    static AppendableList of(List<Value> head, List<Value> tail) {
        int size = Math.addExact(head.size(), tail.size());
        long footprint = Footprint.extended(Footprint.ofElements(head), tail);
        AppendableList joined;
        if (head instanceof AppendableList shared
                && size <= shared.slots.length
                && shared.claimed.compareAndSet(shared.size, size)) {
            joined = new AppendableList(shared.slots, shared.claimed, size, footprint);
        } else {
            int spare = head instanceof AppendableList ? size / 2 : 0;
            joined =
                    new AppendableList(new Value[Math.addExact(size, spare)], new AtomicInteger(size), size, footprint);
            joined.fill(0, head);
        }
        joined.fill(head.size(), tail);
        return joined;
    }

    long footprint() {
        return footprint;
    }

    private void fill(int start, List<Value> elements) {
        for (int i = 0; i < elements.size(); i++) {
            slots[start + i] = elements.get(i);
        }
    }

    @Override
    public Value get(int index) {
        return slots[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
