package org.ontograph.engine;

import org.ontograph.cypher.routine.Library;
import org.ontograph.store.cache.LruCache;

/**
 * The statements that a connection ran last, by their text. A client that spells out its values sends ever new texts, so
 * only one that comes back after it was dropped gets a lasting place.
 */
final class PreparedStatements {
    static final int MOST_NEW = 64;
    private static final int MOST_RECURRING = 1000;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final Library library;
    private final LruCache<String, PreparedQuery> newcomers = new LruCache<>(MOST_NEW, MOST_CHARACTERS, String::length);
    private final LruCache<String, PreparedQuery> recurring =
            new LruCache<>(MOST_RECURRING, MOST_CHARACTERS, String::length);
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

    PreparedQuery get(String text) {
        PreparedQuery prepared = recurring.get(text);
        if (prepared == null) {
            prepared = newcomers.get(text);
        }
        if (prepared == null) {
            prepared = new PreparedQuery(text, library);
            (noteSeen(text.hashCode()) ? recurring : newcomers).put(text, prepared);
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
}
