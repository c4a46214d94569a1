package org.ontograph.cypher.graph;

import java.util.ArrayList;
import java.util.List;

/** A sequence that is read a batch at a time. Whatever it holds open is released when its statement ends. */
@FunctionalInterface
public interface Cursor<T> {
    /** The next batch, which the caller must not change; empty at the end, and from then on. */
    List<T> next();

    default List<T> drain() {
        List<T> all = new ArrayList<>();
        for (List<T> batch = next(); !batch.isEmpty(); batch = next()) {
            all.addAll(batch);
        }
        return all;
    }
}
