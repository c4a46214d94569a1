package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.BitSet;
import java.util.stream.LongStream;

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

    /** In ascending order. */
    public LongStream stream() {
        return LongStream.of(words.keys().toArray())
                .sorted()
                .flatMap(word ->
                        BitSet.valueOf(new long[] {words.get(word)}).stream().mapToLong(bit -> (word << 6) + bit));
    }

    public IdSet copy() {
        return new IdSet(words.clone());
    }
}
