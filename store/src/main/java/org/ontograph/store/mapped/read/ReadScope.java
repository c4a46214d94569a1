package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.sql.Sql;

/** What all the reads of one statement share. */
record ReadScope(Sql sql, Mapping mapping, UUID graph, KeyedIds ids, KeyRecall recall) {
    /** The key of each id, also of one that an earlier statement gave; null where there is none. */
    List<@Nullable ElementKey> keysOf(Entity entity, long[] wanted) {
        List<@Nullable ElementKey> keys = new ArrayList<>(wanted.length);
        LongHashSet unknown = new LongHashSet(0);
        for (long id : wanted) {
            ElementKey key = ids.keyOf(id);
            keys.add(key);
            if (key == null && KeyedIds.isHashed(id)) {
                unknown.add(id);
            }
        }
        if (!unknown.isEmpty()) {
            recall.recall(this, entity, unknown);
            for (int i = 0; i < wanted.length; i++) {
                keys.set(i, ids.keyOf(wanted[i]));
            }
        }
        return keys;
    }

    /** Neo4j's shape, with the table and the key in place of the id. */
    String elementId(ElementTable table, ElementKey key) {
        return (table.entity() == Entity.NODE ? "4:" : "5:") + graph + ":" + table.id() + ":" + key.spelling();
    }

    /** Empty if the text names nothing that this graph could have. */
    Optional<ElementKey> keyOf(String elementId) {
        String[] parts = elementId.split(":", 4);
        if (parts.length < 4 || !parts[1].equals(graph.toString()) || !parts[2].matches("\\d{1,4}")) {
            return Optional.empty();
        }
        return mapping.withId(parts[0].equals("4") ? Entity.NODE : Entity.RELATIONSHIP, Integer.parseInt(parts[2]))
                .flatMap(table -> ElementKey.parse(table, parts[3]));
    }
}
