package org.ontograph.cypher.value;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** What virtual nodes and relationships share: they exist only in a result, under a negative id. */
public abstract class VirtualEntity {
    private static final AtomicLong LAST_ID = new AtomicLong();

    private final long id;
    private Map<String, Value> properties;

    VirtualEntity(Map<String, Value> properties) {
        this.id = LAST_ID.decrementAndGet();
        this.properties = withoutNulls(new LinkedHashMap<>(properties));
    }

    private static Map<String, Value> withoutNulls(Map<String, Value> properties) {
        properties.values().removeIf(Value::isNull);
        return Collections.unmodifiableMap(properties);
    }

    /** Cypher's null removes the property. Only a storable value is taken, so no entity can come to hold itself. */
    public final void setProperty(String key, Value value) {
        Map<String, Value> changed = new LinkedHashMap<>(properties);
        changed.put(key, Storable.check(value));
        properties = withoutNulls(changed);
    }

    public abstract Value.Kind kind();

    public final long id() {
        return id;
    }

    public final String elementId() {
        return Long.toString(id);
    }

    public final Value property(String key) {
        return properties.getOrDefault(key, NullValue.NULL);
    }

    public final Map<String, Value> properties() {
        return properties;
    }

    public final boolean isDeleted() {
        return false;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof EntityValue entity && entity.kind() == kind() && entity.id() == id;
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(id);
    }
}
