package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;

/** Makes the handles for the rows of one result. */
public final class Handles {
    private final ReadScope scope;
    private final Map<ElementTable, HandleBatch> open = new HashMap<>();

    Handles(ReadScope scope) {
        this.scope = scope;
    }

    /** The fields that {@link #read} takes. Asking for the data of an optional relationship would drop rows. */
    public static List<String> fields(Joins joins, Row row, boolean withData) {
        List<String> fields = new ArrayList<>(TypedSql.keyFields(row));
        if (withData) {
            fields.addAll(dataFields(joins, row));
        }
        return fields;
    }

    /** Cypher's null if there is no row. */
    public Value read(RecordReader record, ElementTable table, boolean withData) {
        ElementKey key = record.key(table);
        if (key == null) {
            if (withData) {
                LoadedRow.read(record, table);
            }
            return NullValue.NULL;
        }
        MappedEntity entity = entity(table, key);
        if (withData) {
            readData(record, entity);
        }
        return (Value) entity;
    }

    /** The key of a node or a relationship of a table; null for any other value. */
    public static @Nullable ElementKey keyOf(Value value, ElementTable table) {
        return value instanceof MappedEntity entity && entity.key().table() == table.id() ? entity.key() : null;
    }

    public EntityValue of(ElementTable table, ElementKey key) {
        return (EntityValue) entity(table, key);
    }

    MappedEntity entity(ElementTable table, ElementKey key) {
        HandleBatch batch = open.get(table);
        if (batch == null || batch.isFull()) {
            batch = new HandleBatch(scope, table);
            open.put(table, batch);
        }
        return batch.add(key);
    }

    MappedNode node(ElementTable table, ElementKey key) {
        return (MappedNode) entity(table, key);
    }

    static List<String> dataFields(Joins joins, Row row) {
        List<String> fields = new ArrayList<>(LoadedRow.fields(joins, row));
        if (row.table().entity() == Entity.RELATIONSHIP) {
            fields.addAll(TypedSql.keyFields(joins.end(row, Endpoint.Side.SOURCE)));
            fields.addAll(TypedSql.keyFields(joins.end(row, Endpoint.Side.TARGET)));
        }
        return fields;
    }

    void readData(RecordReader record, MappedEntity entity) {
        entity.setLoaded(LoadedRow.read(record, entity.table()));
        if (entity instanceof MappedRelationship relationship) {
            relationship.offerEnds(
                    readEnd(record, entity.table().end(Endpoint.Side.SOURCE)),
                    readEnd(record, entity.table().end(Endpoint.Side.TARGET)));
        }
    }

    private NodeValue readEnd(RecordReader record, Endpoint end) {
        return node(end.vertex(), requireNonNull(record.key(end.vertex())));
    }
}
