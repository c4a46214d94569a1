package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.LongLongHashMap;

/** A set of ids that takes a few bits for each when they lie close together. */
public final class IdSet {
    private final LongLongHashMap words;

    public IdSet() {
        this(new LongLongHashMap());
    }

    private IdSet(LongLongHashMap words) {
        this.words = words;
    }

    public boolean contains(long id) {
        return !words.isEmpty() && (words.get(id >> 6) & (1L << id)) != 0;
    }

    /** Whether it is new. */
    public boolean add(long id) {
        long word = words.get(id >> 6);
        words.put(id >> 6, word | (1L << id));
        return (word & (1L << id)) == 0;
    }

    public IdSet copy() {
        return new IdSet(words.clone());
    }
}
