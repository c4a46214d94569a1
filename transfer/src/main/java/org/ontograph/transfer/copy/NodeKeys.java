package org.ontograph.transfer.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.MurmurHash3;
import org.ontograph.transfer.SourceLocation;

/**
 * The id of each node by the key that the source calls it. It is a hash table of 128-bit hashes in a temporary file, so
 * that no number of nodes is too large for the heap.
 */
final class NodeKeys {
    static final long ABSENT = -1;

    private static final int LINE_BITS = 40;

    /** A slot is the two halves of a hash, the id plus one, and the place. */
    private static final int SLOT_LONGS = 4;

    private static final int ID = 2;
    private static final int PLACE = 3;

    private final int seed = new SecureRandom().nextInt();
    private final List<String> sources = new ArrayList<>();
    private MappedLongs table = new MappedLongs(SLOT_LONGS << 12);
    private long size;

    /** Gives the place of the node that has this key already, if one has. */
    Optional<SourceLocation> add(String key, long id, SourceLocation place) {
        if (4 * ++size > 3 * (table.length() / SLOT_LONGS)) {
            grow();
        }
        long[] hash = hash(key);
        long slot = find(hash[0], hash[1]);
        if (table.get(slot + ID) != 0) {
            long packed = table.get(slot + PLACE);
            return Optional.of(
                    new SourceLocation(sources.get((int) (packed >>> LINE_BITS)), packed & ((1L << LINE_BITS) - 1)));
        }
        if (sources.isEmpty() || !sources.get(sources.size() - 1).equals(place.source())) {
            sources.add(place.source());
        }
        fill(slot, hash[0], hash[1], id + 1, ((sources.size() - 1L) << LINE_BITS) | place.line());
        return Optional.empty();
    }

    /** All are hashed first, so that the processor can wait for many slots at once. */
    long[] idsOf(List<String> keys) {
        long[][] hashes = new long[keys.size()][];
        Arrays.setAll(hashes, i -> hash(keys.get(i)));
        long[] ids = new long[hashes.length];
        Arrays.setAll(ids, i -> table.get(home(hashes[i][0]) + ID));
        Arrays.setAll(ids, i -> (ids[i] == 0 ? 0 : table.get(find(hashes[i][0], hashes[i][1]) + ID)) - 1);
        return ids;
    }

    private long[] hash(String key) {
        byte[] bytes = key.getBytes(UTF_8);
        return MurmurHash3.hash128x64(bytes, 0, bytes.length, seed);
    }

    /** The slot that has a hash, or else the free one where it belongs. */
    private long find(long first, long second) {
        long slot = home(first);
        while (table.get(slot + ID) != 0 && (table.get(slot) != first || table.get(slot + 1) != second)) {
            slot = (slot + SLOT_LONGS) & (table.length() - 1);
        }
        return slot;
    }

    private long home(long first) {
        return (first * SLOT_LONGS) & (table.length() - 1);
    }

    private void fill(long slot, long first, long second, long idPlusOne, long place) {
        table.set(slot, first);
        table.set(slot + 1, second);
        table.set(slot + ID, idPlusOne);
        table.set(slot + PLACE, place);
    }

    private void grow() {
        MappedLongs old = table;
        table = new MappedLongs(2 * old.length());
        for (long slot = 0; slot < old.length(); slot += SLOT_LONGS) {
            if (old.get(slot + ID) != 0) {
                long first = old.get(slot);
                long second = old.get(slot + 1);
                fill(find(first, second), first, second, old.get(slot + ID), old.get(slot + PLACE));
            }
        }
    }
}
