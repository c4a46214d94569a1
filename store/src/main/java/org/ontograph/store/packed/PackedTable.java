package org.ontograph.store.packed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.log.Link;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.RowChange.Row;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.ColumnPart;
import org.ontograph.store.packed.part.DocumentPart;
import org.ontograph.store.packed.part.IdentityPart;
import org.ontograph.store.packed.part.PartKind;
import org.ontograph.store.packed.part.VectorPart;

/** The nodes, or the relationships, of a packed graph, one at a time. Null means that the tables must be asked. */
final class PackedTable {
    private final PackedView view;
    private final Entity entity;
    private final ChangedRows changed;
    private final PartCursor<IdentityPart, RowChange> identities;
    private final Map<String, PartCursor<ColumnPart, RowChange>> columns = new HashMap<>();
    private final String[] firstKeys = new String[8];
    private final List<PartCursor<ColumnPart, RowChange>> firstColumns = new ArrayList<>();
    private final Map<String, PartCursor<VectorPart, RowChange>> vectors = new HashMap<>();
    private @Nullable PartCursor<DocumentPart, RowChange> documents;

    PackedTable(PackedView view, Entity entity) {
        this.view = view;
        this.entity = entity;
        changed = new ChangedRows(view, entity);
        identities = cursor(new IdentityPart.Kind(entity), Segments.BITS);
    }

    Entity entity() {
        return entity;
    }

    PartCursor<IdentityPart, RowChange> identities() {
        return identities;
    }

    Patched<IdentityPart, RowChange> identities(long id, Need need) {
        return identities.at(id, need);
    }

    /** A plan asks with the same few instances again and again, which are found faster than by hashing. */
    @SuppressWarnings("ReferenceEquality")
    PartCursor<ColumnPart, RowChange> column(String key) {
        for (int i = 0; i < firstColumns.size(); i++) {
            if (firstKeys[i] == key) {
                return firstColumns.get(i);
            }
        }
        PartCursor<ColumnPart, RowChange> column = columns.get(key);
        if (column == null) {
            column = cursor(new ColumnPart.Kind(entity, key), Segments.BITS);
            columns.put(key, column);
        }
        if (firstColumns.size() < firstKeys.length) {
            firstKeys[firstColumns.size()] = key;
            firstColumns.add(column);
        }
        return column;
    }

    PartCursor<DocumentPart, RowChange> documents() {
        if (documents == null) {
            documents = cursor(new DocumentPart.Kind(entity), Segments.BITS);
        }
        return documents;
    }

    PartCursor<VectorPart, RowChange> vectors(String key) {
        return vectors.computeIfAbsent(key, missing -> cursor(new VectorPart.Kind(entity, key), VectorPart.BITS));
    }

    Row changed(RowChange change, Patched<?, RowChange> part) {
        return changed.of(change, part);
    }

    /** The labels or the type; also null if there is no such row. */
    @Nullable
    List<String> names(long id, Need need) {
        Patched<IdentityPart, RowChange> part = identities.at(id, need);
        if (part.content == null) {
            return null;
        }
        RowChange change = part.change(id);
        return change == null
                ? part.content.names(Segments.offset(id))
                : changed.of(change, part).names();
    }

    /** Also null if there is no such relationship. */
    @Nullable
    Link link(long id, Need need) {
        Patched<IdentityPart, RowChange> part = identities.at(id, need);
        if (part.content == null) {
            return null;
        }
        RowChange change = part.change(id);
        return change == null ? part.content.link(id) : changed.of(change, part).link();
    }

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Value property(long id, String key) {
        Patched<ColumnPart, RowChange> part = column(key).at(id, Need.OPTIONAL);
        if (part.content == null) {
            return null;
        }
        RowChange change = part.change(id);
        if (change == null) {
            Value value = part.content.get(Segments.offset(id));
            return value == ColumnPart.FLOAT_LIST ? floatList(id, key) : resolved(id, key, value);
        }
        Map<String, Value> properties = changed.of(change, part).properties();
        Value value = properties == null ? null : properties.getOrDefault(key, NullValue.NULL);
        return resolved(id, key, value);
    }

    private @Nullable Value resolved(long id, String key, @Nullable Value stored) {
        if (stored == null || !FloatLists.isReference(stored)) {
            return stored;
        }
        ListValue floats = floatList(id, key);
        return floats == null ? null : FloatLists.resolve(stored, floats);
    }

    @Nullable
    Map<String, Value> properties(long id) {
        Patched<DocumentPart, RowChange> part = documents().at(id, Need.OPTIONAL);
        if (part.content == null) {
            return null;
        }
        RowChange change = part.change(id);
        Map<String, Value> stored = change == null
                ? part.content.properties(Segments.offset(id))
                : changed.of(change, part).properties();
        if (stored == null) {
            return null;
        }
        Map<String, Value> properties = change == null ? stored : new LinkedHashMap<>(stored);
        for (Map.Entry<String, Value> property : properties.entrySet()) {
            if (FloatLists.isReference(property.getValue())) {
                Value list = resolved(id, property.getKey(), property.getValue());
                if (list == null) {
                    return null;
                }
                property.setValue(list);
            }
        }
        return properties;
    }

    private @Nullable ListValue floatList(long id, String key) {
        Patched<VectorPart, RowChange> part = vectors(key).at(id, Need.OPTIONAL);
        return part.content == null || part.change(id) != null ? null : part.content.get(id);
    }

    private <P> PartCursor<P, RowChange> cursor(PartKind<P> kind, int bits) {
        return new PartCursor<>(view, kind, bits, (history, segment) -> history.rows(entity, segment));
    }
}
