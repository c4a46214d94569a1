package org.ontograph.store.cache;

import java.util.Map;
import org.ontograph.cypher.value.Value;

/**
 * A node or a relationship as it was read. The ends of a node are 0.
 *
 * @param name stands for its labels or type, as {@link Names} tells; {@link Names#ABSENT} if it was deleted
 */
record Row(int id, char name, int source, int target, Map<String, Value> properties) {
    static Row deleted(int id) {
        return new Row(id, Names.ABSENT, 0, 0, Map.of());
    }
}
