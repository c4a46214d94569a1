package org.ontograph.store.entity;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NodeValue;

final class StoredNode extends StoredEntity implements NodeValue {
    StoredNode(LoadGroup group, long id, @Nullable EntityRow row) {
        super(group, id, row);
    }

    @Override
    public List<String> labels() {
        return orderedLabels();
    }

    @Override
    public List<String> unorderedLabels() {
        return currentLabels();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeValue node && node.id() == id();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id());
    }

    @Override
    public String toString() {
        return "Node[" + id() + "]";
    }
}
