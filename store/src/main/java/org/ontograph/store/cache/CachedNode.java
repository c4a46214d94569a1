package org.ontograph.store.cache;

import java.util.List;
import org.ontograph.cypher.value.NodeValue;

final class CachedNode extends CachedEntity implements NodeValue {
    CachedNode(View nodes, int id) {
        super(nodes, id);
    }

    @Override
    public String elementId() {
        return view.elementIds.ofNode(id);
    }

    @Override
    public List<String> labels() {
        return names();
    }

    @Override
    public boolean hasLabel(String label) {
        return view.having(label)[view.table.name(id)];
    }

    @Override
    public String toString() {
        return "Node[" + id + "]";
    }
}
