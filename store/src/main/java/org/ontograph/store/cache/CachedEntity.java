package org.ontograph.store.cache;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** What the handles into an image share. A value that is not in memory is read from the database. */
abstract class CachedEntity {
    final View view;
    final int id;

    CachedEntity(View view, int id) {
        this.view = view;
        this.id = id;
    }

    public final long id() {
        return id;
    }

    public final boolean isDeleted() {
        return false;
    }

    public final Value property(String key) {
        Value value = view.table.property(id, key);
        return value instanceof MapValue ? view.stored(id).property(key) : value;
    }

    public final Map<String, Value> properties() {
        Map<String, Value> properties = new LinkedHashMap<>();
        if (id >= view.table.idBound()) {
            return properties;
        }
        for (Map.Entry<String, Column> column : view.table.page(id).columns().entrySet()) {
            Value value = column.getValue().get(id & Page.MASK);
            if (value instanceof MapValue) {
                return view.stored(id).properties();
            }
            if (value != NullValue.NULL) {
                properties.put(column.getKey(), value);
            }
        }
        return properties;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof EntityValue entity && entity.id() == id && entity.kind() == ((Value) this).kind();
    }

    @Override
    public final int hashCode() {
        return id;
    }

    final List<String> names() {
        return view.table.names().of(view.table.name(id));
    }
}
