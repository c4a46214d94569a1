package org.ontograph.store.cache;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.Value;

/** One statement's view of an image's nodes, or of its relationships. */
final class View {
    final Table table;
    final ElementIds elementIds;

    private final Supplier<IntFunction<EntityValue>> cohorts;
    private final Map<List<String>, boolean[]> matching = new HashMap<>();
    private String lastLabel = "";
    private boolean[] havingLastLabel = {};
    private List<Value[]> expected = List.of();
    private IntObjectHashMap<EntityValue> stored = new IntObjectHashMap<>(0);

    /** @param cohorts gives a maker of handles that read from the database together */
    View(Table table, ElementIds elementIds, Supplier<IntFunction<EntityValue>> cohorts) {
        this.table = table;
        this.elementIds = elementIds;
        this.cohorts = cohorts;
    }

    /** As {@link Table#matching}. */
    boolean[] matching(List<String> labelsOrTypes) {
        return matching.computeIfAbsent(labelsOrTypes, table::matching);
    }

    boolean[] having(String label) {
        if (!label.equals(lastLabel) || havingLastLabel.length == 0) {
            havingLastLabel = matching(List.of(label));
            lastLabel = label;
        }
        return havingLastLabel;
    }

    void expect(List<Value[]> rows) {
        expected = rows;
    }

    /** A handle that reads from the database, together with those of the other entities in the expected rows. */
    EntityValue stored(int id) {
        if (!stored.containsKey(id)) {
            IntFunction<EntityValue> cohort = cohorts.get();
            if (!expected.isEmpty() || stored.size() > 1 << 20) {
                stored = new IntObjectHashMap<>();
            }
            stored.put(id, cohort.apply(id));
            expected.forEach(row -> Arrays.stream(row).forEach(value -> gather(value, cohort)));
            expected = List.of();
        }
        return stored.get(id);
    }

    private void gather(@Nullable Value value, IntFunction<EntityValue> cohort) {
        if (value instanceof CachedEntity entity && entity.view == this && !stored.containsKey(entity.id)) {
            stored.put(entity.id, cohort.apply(entity.id));
        } else if (value instanceof ListValue list && list.size() > 0 && holdsEntities(list.get(0))) {
            list.elements().forEach(element -> gather(element, cohort));
        } else if (value instanceof MapValue map) {
            map.entries().values().forEach(entry -> gather(entry, cohort));
        } else if (value instanceof PathValue path) {
            path.nodes().forEach(node -> gather(node, cohort));
            path.relationships().forEach(relationship -> gather(relationship, cohort));
        }
    }

    private static boolean holdsEntities(Value value) {
        return value instanceof EntityValue
                || value instanceof PathValue
                || value instanceof MapValue
                || value instanceof ListValue;
    }
}
