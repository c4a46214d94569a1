package org.ontograph.store.entity;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

final class StoredRelationship extends StoredEntity implements RelationshipValue {
    private final NodeValue start;
    private final String type;
    private final NodeValue end;

    StoredRelationship(LoadGroup group, long id, @Nullable EntityRow row, NodeValue start, String type, NodeValue end) {
        super(group, id, row);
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
    public boolean equals(Object other) {
        return other instanceof RelationshipValue relationship && relationship.id() == id();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id());
    }

    @Override
    public String toString() {
        return "Relationship[" + id() + "]";
    }
}
