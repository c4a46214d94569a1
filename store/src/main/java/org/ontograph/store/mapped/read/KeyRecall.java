package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.LongHashSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.mapped.sql.ElementKey;

/**
 * Finds the keys of hashed ids from an earlier statement, which only hashing all the keys can. A statement's first search
 * remembers just what it was asked for. One that asks again is likely to go on asking, so the next remembers every key.
 */
final class KeyRecall {
    private final Set<Entity> searched = EnumSet.noneOf(Entity.class);
    private final Map<Entity, TableScan> resumable = new EnumMap<>(Entity.class);

    /** Takes the ids that it finds out of the set. */
    void recall(ReadScope scope, Entity entity, LongHashSet unknown) {
        boolean isFirst = searched.add(entity);
        TableScan scan = isFirst
                ? hashedKeys(scope, entity)
                : resumable.computeIfAbsent(entity, kind -> hashedKeys(scope, kind));
        List<EntityValue> batch;
        do {
            batch = scan.next();
            for (EntityValue candidate : batch) {
                ElementKey key = ((MappedEntity) candidate).key();
                if (unknown.remove(scope.ids().preferredId(key)) || !isFirst) {
                    scope.ids().idOf(key);
                }
            }
        } while (!batch.isEmpty() && !unknown.isEmpty());
    }

    private static TableScan hashedKeys(ReadScope scope, Entity entity) {
        return new TableScan(
                scope,
                scope.mapping().usable(entity, List.of()).toList(),
                row -> row.table().hasIntegerKey()
                        ? KeyedIds.hashedCondition(row.key().get(0))
                        : "true");
    }
}
