package org.ontograph.store.packed;

import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.packed.part.Run;

final class PackedRelationship extends PackedEntity implements RelationshipValue {
    private final NodeValue start;
    private final String type;
    private final NodeValue end;

    PackedRelationship(PackedEntities relationships, long id, NodeValue start, String type, NodeValue end) {
        super(relationships, id);
        this.start = start;
        this.type = type;
        this.end = end;
    }

    /** The one at an index of a node's run. */
    static PackedRelationship in(
            Run run, int index, NodeValue near, PackedEntities nodes, PackedEntities relationships) {
        NodeValue far = new PackedNode(nodes, run.neighbour(index));
        long id = run.relationship(index);
        return run.isOutgoing()
                ? new PackedRelationship(relationships, id, near, run.type(), far)
                : new PackedRelationship(relationships, id, far, run.type(), near);
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public NodeValue start() {
        return start;
    }

    @Override
    public NodeValue end() {
        return end;
    }

    @Override
    EntityValue onDatabase(Handles cohort) {
        return cohort.relationship(id, start, type, end, null);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RelationshipValue relationship && relationship.id() == id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "Relationship[" + id + "]";
    }
}
