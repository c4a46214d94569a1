package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.mapped.sql.ElementKey;

/** Numbers the nodes that a packed edge table connects, and finds each by its {@link KeyedIds#preferredId}. */
final class NodeNumbering {
    static final int ABSENT = -1;

    private final List<ElementKey> keys = new ArrayList<>();
    private final LongArrayList ids = new LongArrayList();
    private final LongIntHashMap numbers = new LongIntHashMap();
    private boolean isAmbiguous;

    /** The number of a key, which is the next one if the key is new. */
    int add(ElementKey key, long id) {
        if (numbers.putIfAbsent(id, keys.size())) {
            keys.add(key);
            ids.add(id);
        }
        int number = numbers.get(id);
        isAmbiguous |= !keys.get(number).equals(key);
        return number;
    }

    /** Whether two of the keys prefer one id, which makes it useless. */
    boolean isAmbiguous() {
        return isAmbiguous;
    }

    int size() {
        return keys.size();
    }

    int numberOf(long id) {
        return numbers.getOrDefault(id, ABSENT);
    }

    /** Null if no key prefers the id. */
    @Nullable
    ElementKey keyOf(long id) {
        int number = numberOf(id);
        return number == ABSENT ? null : keys.get(number);
    }

    ElementKey key(int number) {
        return keys.get(number);
    }

    long id(int number) {
        return ids.get(number);
    }
}
