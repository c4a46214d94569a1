package org.ontograph.store.cache;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/**
 * The nodes that have had each value of one property, by the value's hash. Entries are only added, so one index serves
 * an image and those that follow it, each of which checks the candidates against its own values.
 */
final class KeyIndex {
    private static final int END = -1;

    private final String key;
    private final int[] heads;
    private final IntArrayList ids = new IntArrayList();
    private final IntArrayList links = new IntArrayList();
    private int buckets;
    private boolean complete = true;

    KeyIndex(String key, Table nodes) {
        this.key = key;
        List<Integer> firsts = nodes.firstIds()
                .filter(first -> nodes.page(first).columns().containsKey(key))
                .boxed()
                .toList();
        heads = new int[Integer.highestOneBit(2 * (firsts.size() + 1) * Page.SIZE)];
        Arrays.fill(heads, END);
        for (int first : firsts) {
            for (int id = first; id < first + Page.SIZE; id++) {
                add(id, nodes.property(id, key));
            }
        }
    }

    /** Takes in changed nodes; false once it has grown so much that a new index would be better. */
    synchronized boolean follow(List<Row> rows, Table before) {
        for (Row row : rows) {
            Value value = row.properties().getOrDefault(key, NullValue.NULL);
            if (!value.equals(before.property(row.id(), key))) {
                add(row.id(), value);
            }
        }
        return ids.size() < 2L * heads.length;
    }

    /** Whether it has every value; the largest are not in memory. */
    synchronized boolean isComplete() {
        return complete;
    }

    /** How many candidates a value has on average. */
    synchronized double candidatesPerValue() {
        return (double) ids.size() / Math.max(1, buckets);
    }

    /** In the order of their ids, each once. */
    synchronized int[] candidates(Value value) {
        IntArrayList found = new IntArrayList(2);
        for (int entry = heads[bucket(value)]; entry != END; entry = links.get(entry)) {
            found.add(ids.get(entry));
        }
        return found.size() < 2
                ? found.toArray()
                : found.sort().stream().distinct().toArray();
    }

    private void add(int id, Value value) {
        if (value instanceof MapValue) {
            complete = false;
        } else if (!value.isNull()) {
            int bucket = bucket(value);
            buckets += heads[bucket] == END ? 1 : 0;
            links.add(heads[bucket]);
            heads[bucket] = ids.size();
            ids.add(id);
        }
    }

    private int bucket(Value value) {
        return BitMixer.mixPhi(value.hashCode()) & (heads.length - 1);
    }
}
