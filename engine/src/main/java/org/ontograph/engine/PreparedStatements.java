package org.ontograph.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Library;

/**
 * The statements that a connection ran last, by their text. A client that spells out its values sends ever new texts, so
 * only one that comes back after it was dropped gets a lasting place.
 */
final class PreparedStatements {
    static final int MOST_NEW = 64;
    private static final int MOST_RECURRING = 1000;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final Library library;
    private final Shelf newcomers = new Shelf(MOST_NEW);
    private final Shelf recurring = new Shelf(MOST_RECURRING);
    private final int[] seenHashes = new int[8192];

    PreparedStatements(Library library) {
        this.library = library;
    }

    Library library() {
        return library;
    }

    /** Tells how many it held. */
    int clear() {
        return newcomers.clear() + recurring.clear();
    }

    Prepared get(String text) {
        Prepared prepared = recurring.get(text);
        if (prepared == null) {
            prepared = newcomers.get(text);
        }
        if (prepared == null) {
            prepared = new Prepared(text, library);
            (noteSeen(text.hashCode()) ? recurring : newcomers).add(text, prepared);
        }
        return prepared;
    }

    /** Whether it was seen before. Each hash has two slots, so that two which meet do not keep each other out. */
    private boolean noteSeen(int hash) {
        int slot = 2 * Math.floorMod(hash, seenHashes.length / 2);
        if (seenHashes[slot] == hash || seenHashes[slot + 1] == hash) {
            return true;
        }
        seenHashes[slot + 1] = seenHashes[slot];
        seenHashes[slot] = hash;
        return false;
    }

    /** Drops the least recently used statement when it is full. */
    private static final class Shelf {
        private final int capacity;
        private final Map<String, Prepared> byText = new LinkedHashMap<>(16, 0.75f, true);
        private long characters;

        Shelf(int capacity) {
            this.capacity = capacity;
        }

        @Nullable
        Prepared get(String text) {
            return byText.get(text);
        }

        int clear() {
            int held = byText.size();
            byText.clear();
            characters = 0;
            return held;
        }

        void add(String text, Prepared prepared) {
            byText.put(text, prepared);
            characters += text.length();
            Iterator<String> oldest = byText.keySet().iterator();
            while (byText.size() > capacity || characters > MOST_CHARACTERS) {
                characters -= oldest.next().length();
                oldest.remove();
            }
        }
    }
}
