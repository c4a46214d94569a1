package org.ontograph.store.packed;

import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.entity.Handles;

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
