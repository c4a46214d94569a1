package org.ontograph.store.entity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Labels;
import org.ontograph.cypher.value.Value;

/** What a statement did to one entity. Every handle of the entity reads it first. */
public final class Edit {
    private final Map<String, Value> properties;
    private final boolean isNew;
    private @Nullable List<String> labels;
    private @Nullable StoredEntity reread;
    private final int lockedIn;

    private Edit(Map<String, Value> properties, boolean isNew, int lockedIn) {
        this.properties = properties;
        this.isNew = isNew;
        this.lockedIn = lockedIn;
    }

    static Edit ofStored() {
        return new Edit(new LinkedHashMap<>(), false, -1);
    }

    static Edit ofNew(List<String> labels, Map<String, Value> properties, int transaction) {
        Edit edit = new Edit(properties, true, transaction);
        edit.setLabels(labels);
        return edit;
    }

    static Edit ofLocked(StoredEntity reread, int transaction) {
        Edit edit = new Edit(new LinkedHashMap<>(), false, transaction);
        edit.reread = reread;
        return edit;
    }

    /** Cypher's null removes the property. */
    public void setProperty(String key, Value value) {
        properties.put(key, value);
    }

    public void setLabels(List<String> all) {
        labels = Labels.inOrder(all);
    }

    Map<String, Value> properties() {
        return properties;
    }

    @Nullable
    List<String> labels() {
        return labels;
    }

    /** The handle whose row lies under this edit; null if the statement made the entity. */
    @Nullable
    StoredEntity base(StoredEntity asking) {
        return isNew ? null : Objects.requireNonNullElse(reread, asking);
    }

    boolean isLockedIn(int transaction) {
        return lockedIn == transaction;
    }
}
