package org.ontograph.store.entity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** What the handles of nodes and relationships share: a lazily read row, seen through the statement's edit. */
class StoredEntity {
    private final LoadGroup group;
    private final int index;
    private final long id;
    private @Nullable EntityRow row;
    private int epoch;

    StoredEntity(LoadGroup group, long id, @Nullable EntityRow row) {
        this.group = group;
        this.index = group.add(id, row);
        this.id = id;
        this.row = row;
        this.epoch = group.table().epoch();
    }

    public final long id() {
        return id;
    }

    public final String elementId() {
        return group.table().elementId(id);
    }

    public final boolean isDeleted() {
        return group.table().isDeleted(id);
    }

    public final Value property(String key) {
        if (isDeleted()) {
            if (group.table().hasVanished(id)) {
                return NullValue.NULL;
            }
            throw group.table().deletedFailure(id);
        }
        EntityEdit edit = group.table().editOrNull(id);
        if (edit == null) {
            return storedProperty(key);
        }
        Value edited = edit.properties().get(key);
        if (edited != null) {
            return edited;
        }
        return edit.isNew() ? NullValue.NULL : storedProperty(key);
    }

    public final Map<String, Value> properties() {
        if (isDeleted()) {
            return Map.of();
        }
        EntityEdit edit = group.table().editOrNull(id);
        if (edit == null) {
            return storedProperties();
        }
        Map<String, Value> properties = edit.isNew() ? new LinkedHashMap<>() : storedProperties();
        properties.putAll(edit.properties());
        properties.values().removeIf(Value::isNull);
        return properties;
    }

    final List<String> orderedLabels() {
        return group.table().labelOrder().sort(currentLabels());
    }

    final List<String> currentLabels() {
        if (isDeleted()) {
            return List.of();
        }
        EntityEdit edit = group.table().editOrNull(id);
        if (edit == null) {
            return row().labels();
        }
        List<String> edited = edit.labels();
        return edited != null ? edited : row().labels();
    }

    private Value storedProperty(String key) {
        return group.property(index, row(), key);
    }

    private Map<String, Value> storedProperties() {
        return group.properties(index, row());
    }

    private EntityRow row() {
        if (row == null || epoch != group.table().epoch()) {
            row = group.row(index);
            epoch = group.table().epoch();
        }
        return row;
    }
}
