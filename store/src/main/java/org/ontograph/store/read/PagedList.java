package org.ontograph.store.read;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list that holds one run of its elements at a time, and fetches another when asked for one outside it. */
final class PagedList<T> extends AbstractList<T> {
    private final int size;
    private final IntFunction<List<T>> fetch;
    private List<T> page;
    private int start;

    /** @param fetch gives at least one element, and perhaps more, from an index on */
    PagedList(int size, IntFunction<List<T>> fetch) {
        this.size = size;
        this.fetch = fetch;
        page = fetch.apply(0);
    }

    @Override
    public T get(int index) {
        if (index < start || index >= start + page.size()) {
            page = fetch.apply(Objects.checkIndex(index, size));
            start = index;
        }
        return page.get(index - start);
    }

    @Override
    public int size() {
        return size;
    }
}
