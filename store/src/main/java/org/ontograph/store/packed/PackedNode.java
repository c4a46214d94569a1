package org.ontograph.store.packed;

import java.util.List;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.store.entity.Handles;

final class PackedNode extends PackedEntity implements NodeValue {
    PackedNode(PackedEntities nodes, long id) {
        super(nodes, id);
    }

    @Override
    public List<String> labels() {
        return source.edits().labelOrder().sort(unorderedLabels());
    }

    @Override
    public List<String> unorderedLabels() {
        return source.labels(this);
    }

    @Override
    EntityValue onDatabase(Handles handles) {
        return handles.node(id);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeValue node && node.id() == id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "Node[" + id + "]";
    }
}
