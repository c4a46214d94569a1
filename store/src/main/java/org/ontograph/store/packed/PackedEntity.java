package org.ontograph.store.packed;

import java.util.Map;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.entity.Handles;

/** What the handles into a packed graph share. */
abstract class PackedEntity {
    final PackedEntities source;
    final long id;

    PackedEntity(PackedEntities source, long id) {
        this.source = source;
        this.id = id;
    }

    /** A handle of the same entity that reads from the database. */
    abstract EntityValue onDatabase(Handles handles);

    public final long id() {
        return id;
    }

    public final String elementId() {
        return source.edits().elementId(id);
    }

    public final boolean isDeleted() {
        return source.edits().isDeleted(id);
    }

    public final Value property(String key) {
        return source.property(this, key);
    }

    public final Map<String, Value> properties() {
        return source.properties(this);
    }
}
