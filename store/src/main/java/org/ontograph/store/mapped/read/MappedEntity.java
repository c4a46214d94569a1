package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.sql.ElementKey;

/** What the handles of a mapped graph share: a key, and a row that is read when it is first needed. */
class MappedEntity {
    private final HandleBatch batch;
    private final ElementKey key;
    private long id = -1;
    private @Nullable LoadedRow row;

    MappedEntity(HandleBatch batch, ElementKey key) {
        this.batch = batch;
        this.key = key;
    }

    public final long id() {
        if (id < 0) {
            id = batch.scope().ids().idOf(key);
        }
        return id;
    }

    public final String elementId() {
        return batch.scope().elementId(table(), key);
    }

    public final boolean isDeleted() {
        return false;
    }

    public final Value property(String name) {
        int place = table().placeOf(name);
        return place < 0 ? NullValue.NULL : valueAt(place);
    }

    public final Map<String, Value> properties() {
        Map<String, Value> properties = new LinkedHashMap<>();
        for (int place = 0; place < table().properties().size(); place++) {
            Value value = valueAt(place);
            if (!value.isNull()) {
                properties.put(table().properties().get(place).name(), value);
            }
        }
        return properties;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof MappedEntity entity && key.equals(entity.key);
    }

    @Override
    public final int hashCode() {
        return key.hashCode();
    }

    @Override
    public final String toString() {
        return table().labels().get(0) + "[" + key.spelling() + "]";
    }

    final ElementTable table() {
        return batch.table();
    }

    final ElementKey key() {
        return key;
    }

    final HandleBatch batch() {
        return batch;
    }

    final void setId(long known) {
        id = known;
    }

    final @Nullable LoadedRow loaded() {
        return row;
    }

    final void setLoaded(LoadedRow loaded) {
        row = loaded;
    }

    final LoadedRow row() {
        if (row == null) {
            batch.load();
        }
        return requireNonNull(row);
    }

    private Value valueAt(int place) {
        if (row().isLeftOut(place)) {
            batch.loadLarge(this, place);
        }
        return row().value(place);
    }
}
