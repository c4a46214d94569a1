package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.BitSet;
import java.util.stream.LongStream;

/** A set of ids that takes a few bits for each when they lie close together. */
public final class IdSet {
    /** Scattered ids take a word each, and a table that only doubled would spend more on rehashing than on adding them. */
    private static final int GROWTH = 8;

    private static final int MOST_WORDS_TO_GROW_FAST = 1 << 13;

    private final LongLongHashMap words;
    private int room = 2;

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
        int slot = words.indexOf(id >> 6);
        if (!words.indexExists(slot)) {
            words.indexInsert(slot, id >> 6, 1L << id);
            if (words.size() == room && room <= MOST_WORDS_TO_GROW_FAST) {
                room *= GROWTH;
                words.ensureCapacity(room);
            }
            return true;
        }
        return (words.indexReplace(slot, words.indexGet(slot) | (1L << id)) & (1L << id)) == 0;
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
