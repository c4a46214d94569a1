package org.ontograph.store.entity;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.sql.PackedRows;

/** Makes handles that load their data together. Use one for each column of a result. */
public final class Handles {
    private final Entities entities;
    private @Nullable LoadGroup nodes;
    private @Nullable LoadGroup relationships;

    Handles(Entities entities) {
        this.entities = entities;
    }

    public NodeValue node(long id) {
        return node(id, null);
    }

    /** A node whose row may have been read already. */
    public NodeValue node(long id, @Nullable EntityRow row) {
        nodes = withRoom(nodes, entities.nodes());
        return new StoredNode(nodes, id, row);
    }

    public RelationshipValue relationship(
            long id, NodeValue start, String type, NodeValue end, @Nullable EntityRow row) {
        relationships = withRoom(relationships, entities.relationships());
        return new StoredRelationship(relationships, id, row, start, type, end);
    }

    /** Reads the fields of {@link EntityRow#fields}. */
    public EntityRow readRow(PackedRows packed) {
        return entities.nodes().loader().read(packed);
    }

    private static LoadGroup withRoom(@Nullable LoadGroup group, EntityTable table) {
        return group == null || group.isFull() ? new LoadGroup(table) : group;
    }
}
