package org.ontograph.store.write;

import com.carrotsearch.hppc.BitMixer;
import java.util.List;
import java.util.Objects;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.codec.ValueEncoder;

/**
 * The locks that make transactions take turns at creating one pattern. Each method tells whether to look for the pattern
 * again, which is needless unless some transaction has ended since the last lock, or since the statement began.
 */
final class MergeLocks {
    private final WriteScope scope;
    private String snapshot;

    MergeLocks(WriteScope scope) {
        this.scope = scope;
        snapshot = scope.snapshot();
    }

    /** Locks nothing unless a constraint makes the tuples unique. */
    boolean lockKeys(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        GraphCatalog catalog = scope.catalog().get();
        for (IndexDefinition index : catalog.sortedIndexes(Entity.NODE, labels)) {
            if (index.isUnique() && keys.containsAll(index.properties())) {
                int[] locks = tuples.stream()
                        .mapToInt(tuple -> lockOf(index, keys, tuple))
                        .distinct()
                        .sorted()
                        .toArray();
                return lock(
                        "SELECT ontograph.lock_keys(?::int4, ?::int4[])",
                        Objects.hash(catalog.tables().schema(), index.id()),
                        locks);
            }
        }
        return false;
    }

    boolean lockEnds(List<NodeValue> nodes) {
        long[] ids = nodes.stream()
                .mapToLong(NodeValue::id)
                .filter(id -> !scope.entities().nodes().isLocked(id))
                .toArray();
        return ids.length > 0
                && lock(
                        "SELECT FROM " + scope.catalog().get().tables().node()
                                + " WHERE id = ANY (?::int8[]) ORDER BY id FOR NO KEY UPDATE",
                        ids);
    }

    private boolean lock(String locking, Object... parameters) {
        String before = snapshot;
        snapshot = scope.sql()
                .one(
                        "SELECT ontograph.latest_snapshot(), count(*) FROM (" + locking + ") locks",
                        row -> row.getString(1),
                        parameters);
        return !snapshot.equals(before);
    }

    /** Hashes text, which is the same in every JVM. Numbers go by their float, so that 1 and 1.0 meet. */
    private static int lockOf(IndexDefinition index, List<String> keys, List<Value> tuple) {
        int hash = 0;
        for (String key : index.properties()) {
            Value value = tuple.get(keys.indexOf(key));
            Value first = value instanceof ListValue list && list.size() > 0 ? list.get(0) : value;
            hash = BitMixer.mix32(hash)
                    + (first instanceof NumberValue number
                            ? Double.hashCode(number.asDouble() + 0.0)
                            : String.valueOf(ValueEncoder.encodeForEquality(first))
                                    .hashCode());
        }
        return hash;
    }
}
