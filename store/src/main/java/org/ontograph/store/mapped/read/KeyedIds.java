package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.mapped.sql.ElementKey;

/**
 * Gives the keys of one statement their ids. A small integer key is a part of its id. Any other is hashed, and remembered
 * so that the id leads back to it; of two keys with one hash, the later gets the next free id.
 */
final class KeyedIds {
    private static final int KEY_BITS = 50;
    private static final long HASHED = 1L << 62;
    private static final long ENTRY_BYTES = 112;
    private static final int ENTRIES_PER_RESERVATION = 1024;

    private final long seed;
    private final Guard guard;
    private final LongObjectHashMap<ElementKey> hashed = new LongObjectHashMap<>();
    private long unreserved;

    /** Its keys have their preferred ids without being remembered here. */
    private NodeNumbering adopted = new NodeNumbering();

    KeyedIds(UUID graph, Guard guard) {
        this.seed = graph.getLeastSignificantBits();
        this.guard = guard;
    }

    long idOf(ElementKey key) {
        return idOf(key, preferredId(key));
    }

    /** For a key whose {@link #preferredId} is at hand. */
    long idOf(ElementKey key, long preferred) {
        if (!isHashed(preferred)) {
            return preferred;
        }
        long id = preferred;
        for (ElementKey holder = keyOf(id); holder != null; holder = keyOf(id)) {
            if (holder.equals(key)) {
                return id;
            }
            id = HASHED | ((id + 1) & (HASHED - 1));
        }
        hashed.put(id, key);
        unreserved += ENTRY_BYTES + (key.text() == null ? 0 : key.text().length());
        if (hashed.size() % ENTRIES_PER_RESERVATION == 0) {
            guard.reserve(unreserved);
            unreserved = 0;
        }
        return id;
    }

    /** Whether all the ids of a numbering hold in this statement. The first one that is asked about is made to, if it can be. */
    boolean adopts(NodeNumbering numbering) {
        if (adopted.size() == 0 && agreesWith(numbering)) {
            adopted = numbering;
        }
        return adopted.equals(numbering);
    }

    /** The number that a numbering has for a key; {@link NodeNumbering#ABSENT} if none. */
    int numberIn(NodeNumbering numbering, ElementKey key) {
        int number = numbering.numberOf(preferredId(key));
        return number != NodeNumbering.ABSENT && numbering.key(number).equals(key) ? number : NodeNumbering.ABSENT;
    }

    private boolean agreesWith(NodeNumbering numbering) {
        for (LongObjectCursor<ElementKey> given : hashed) {
            ElementKey holder = numbering.keyOf(given.key);
            if (holder != null
                    ? !holder.equals(given.value)
                    : numberIn(numbering, given.value) != NodeNumbering.ABSENT) {
                return false;
            }
        }
        return true;
    }

    /** The same in every statement. */
    long preferredId(ElementKey key) {
        String text = key.text();
        if (text == null && key.number() >>> KEY_BITS == 0) {
            return (long) key.table() << KEY_BITS | key.number();
        }
        long hash = BitMixer.mix64(BitMixer.mix64(seed + key.table()) + key.number());
        for (int i = 0; text != null && i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return HASHED | (BitMixer.mix64(hash) & (HASHED - 1));
    }

    /** Null for a negative id, and for a hash that this statement has not met. */
    @Nullable
    ElementKey keyOf(long id) {
        if (id < 0 || isHashed(id)) {
            ElementKey key = adopted.keyOf(id);
            return key != null ? key : hashed.get(id);
        }
        return new ElementKey((int) (id >> KEY_BITS), id & ((1L << KEY_BITS) - 1), null);
    }

    static boolean isHashed(long id) {
        return id >= HASHED;
    }

    /** SQL for whether an integer key is hashed. */
    static String hashedCondition(String key) {
        return key + " NOT BETWEEN 0 AND " + ((1L << KEY_BITS) - 1);
    }
}
