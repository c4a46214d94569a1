package org.ontograph.store.entity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/** What a statement did to one entity. Every handle of the entity reads it first. */
public final class EntityEdit {
    private final Map<String, Value> properties;
    private final boolean isNew;
    private @Nullable List<String> labels;

    private EntityEdit(Map<String, Value> properties, boolean isNew) {
        this.properties = properties;
        this.isNew = isNew;
    }

    static EntityEdit ofStored() {
        return new EntityEdit(new LinkedHashMap<>(), false);
    }

    static EntityEdit ofNew(List<String> labels, Map<String, Value> properties) {
        EntityEdit edit = new EntityEdit(properties, true);
        edit.setLabels(labels);
        return edit;
    }

    /** Cypher's null removes the property. */
    public void setProperty(String key, Value value) {
        properties.put(key, value);
    }

    public void setLabels(List<String> all) {
        labels = all.size() < 2 ? List.copyOf(all) : all.stream().distinct().toList();
    }

    Map<String, Value> properties() {
        return properties;
    }

    @Nullable
    List<String> labels() {
        return labels;
    }

    /** Whether the statement made the entity, so that no row lies under this edit. */
    boolean isNew() {
        return isNew;
    }
}
