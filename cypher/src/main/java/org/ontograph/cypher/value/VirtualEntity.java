package org.ontograph.cypher.value;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** What virtual nodes and relationships share: they exist only in a result, under a negative id. */
abstract class VirtualEntity {
    private static final AtomicLong LAST_ID = new AtomicLong();

    private final long id;
    private final Map<String, Value> properties;

    VirtualEntity(Map<String, Value> properties) {
        Map<String, Value> present = new LinkedHashMap<>(properties);
        present.values().removeIf(Value::isNull);
        this.id = LAST_ID.decrementAndGet();
        this.properties = Collections.unmodifiableMap(present);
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
