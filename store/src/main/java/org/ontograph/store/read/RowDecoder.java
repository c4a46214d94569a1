package org.ontograph.store.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.entity.EntityRow;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.sql.PackedRows;

/**
 * Turns the rows of a table aliased {@code e} into handles. The first rows of a result bring their data along, which
 * saves a small query its second round trip.
 */
public final class RowDecoder<T extends EntityValue> {
    private static final int EAGER_ROWS = 128;

    private final Entity entity;
    private final String identity;
    private final BiFunction<PackedRows, Handles, T> reader;
    private final Entities entities;

    private RowDecoder(Entity entity, String identity, BiFunction<PackedRows, Handles, T> reader, Entities entities) {
        this.entity = entity;
        this.identity = identity;
        this.reader = reader;
        this.entities = entities;
    }

    static RowDecoder<NodeValue> ofNodes(Entities entities) {
        return new RowDecoder<>(Entity.NODE, PackedRows.int8("e.id"), RowDecoder::readNode, entities);
    }

    static RowDecoder<RelationshipValue> ofRelationships(Entities entities) {
        return new RowDecoder<>(
                Entity.RELATIONSHIP,
                PackedRows.record(
                        PackedRows.int8("e.id"),
                        PackedRows.int8("e.source"),
                        PackedRows.text("e.type"),
                        PackedRows.int8("e.target")),
                RowDecoder::readRelationship,
                entities);
    }

    Entity entity() {
        return entity;
    }

    String fields() {
        return PackedRows.record(identity, eagerly(EntityRow.fields(entity, "e")));
    }

    /** The field that has an entity's data in the first rows of a result. */
    public static String eagerly(String data) {
        return "CASE WHEN row_number() OVER (ROWS UNBOUNDED PRECEDING) <= " + EAGER_ROWS + " THEN "
                + PackedRows.record(PackedRows.bool("true"), data) + " ELSE " + PackedRows.bool("false") + " END";
    }

    /** Reads an id, and the field of {@link #eagerly}. */
    public static NodeValue readNode(PackedRows packed, Handles handles) {
        return handles.node(packed.readLong(), eagerRow(packed, handles));
    }

    /** Reads an id, a source, a type, a target, and the field of {@link #eagerly}. */
    public static RelationshipValue readRelationship(PackedRows packed, Handles handles) {
        return handles.relationship(
                packed.readLong(),
                handles.node(packed.readLong()),
                packed.readText(),
                handles.node(packed.readLong()),
                eagerRow(packed, handles));
    }

    /** Reads the next entity, which this statement may have deleted without sending that yet. */
    T read(PackedRows packed, Handles handles) {
        return reader.apply(packed, handles);
    }

    List<T> readAll(PackedRows packed) {
        Handles handles = entities.newHandles();
        List<T> all = new ArrayList<>();
        while (packed.hasNext()) {
            all.add(read(packed, handles));
        }
        all.removeIf(EntityValue::isDeleted);
        return all;
    }

    private static @Nullable EntityRow eagerRow(PackedRows packed, Handles handles) {
        return packed.readBoolean() ? handles.readRow(packed) : null;
    }
}
