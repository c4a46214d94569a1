package org.ontograph.store.packed;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.entity.EntityTable;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.packed.PackedView.Need;

/**
 * What the handles of one statement's nodes, or of its relationships, read from. That is the packed table, unless it lacks
 * the answer or the statement's own writes have overtaken it. Then it is a handle on the database, which loads together
 * with those of the other entities in the rows that are being worked on.
 */
final class PackedEntities {
    private static final int MOST_STORED = 1 << 20;

    private final PackedTable table;
    private final TableScans scans;
    private final EntityTable edits;
    private final Supplier<Handles> newHandles;
    private int epoch;
    private List<Value[]> expected = List.of();
    private LongObjectHashMap<EntityValue> stored = new LongObjectHashMap<>(0);

    PackedEntities(PackedTable table, TableScans scans, EntityTable edits, Supplier<Handles> newHandles) {
        this.table = table;
        this.scans = scans;
        this.edits = edits;
        this.newHandles = newHandles;
        epoch = edits.epoch();
    }

    void noteCaughtUp() {
        epoch = edits.epoch();
    }

    PackedTable table() {
        return table;
    }

    TableScans scans() {
        return scans;
    }

    EntityTable edits() {
        return edits;
    }

    void expect(List<Value[]> rows) {
        expected = rows;
    }

    Value property(PackedEntity entity, String key) {
        Value value = edits.isUntouched(entity.id, epoch) ? table.property(entity.id, key) : null;
        return value != null ? value : stored(entity).property(key);
    }

    Map<String, Value> properties(PackedEntity entity) {
        Map<String, Value> properties = edits.isUntouched(entity.id, epoch) ? table.properties(entity.id) : null;
        return properties != null ? properties : stored(entity).properties();
    }

    List<String> labels(PackedNode node) {
        List<String> labels = edits.isUntouched(node.id, epoch) ? table.names(node.id, Need.OPTIONAL) : null;
        return labels != null ? labels : ((NodeValue) stored(node)).unorderedLabels();
    }

    private EntityValue stored(PackedEntity entity) {
        if (!stored.containsKey(entity.id)) {
            Handles handles = newHandles.get();
            if (!expected.isEmpty() || stored.size() > MOST_STORED) {
                stored = new LongObjectHashMap<>();
            }
            stored.put(entity.id, entity.onDatabase(handles));
            expected.forEach(row -> Arrays.stream(row).forEach(value -> gather(value, handles)));
            expected = List.of();
        }
        return stored.get(entity.id);
    }

    private void gather(@Nullable Value value, Handles handles) {
        if (value instanceof PackedEntity entity && entity.source == this && !stored.containsKey(entity.id)) {
            stored.put(entity.id, entity.onDatabase(handles));
        } else if (value instanceof ListValue list && list.size() > 0 && holdsEntities(list.get(0))) {
            list.elements().forEach(element -> gather(element, handles));
        } else if (value instanceof MapValue map) {
            map.entries().values().forEach(entry -> gather(entry, handles));
        } else if (value instanceof PathValue path) {
            path.nodes().forEach(node -> gather(node, handles));
            path.relationships().forEach(relationship -> gather(relationship, handles));
        }
    }

    private static boolean holdsEntities(Value value) {
        return value instanceof EntityValue
                || value instanceof PathValue
                || value instanceof MapValue
                || value instanceof ListValue;
    }
}
