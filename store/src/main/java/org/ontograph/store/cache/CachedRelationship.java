package org.ontograph.store.cache;

import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

final class CachedRelationship extends CachedEntity implements RelationshipValue {
    private final View nodes;
    private final int source;
    private final int target;

    CachedRelationship(View relationships, int id, View nodes, int source, int target) {
        super(relationships, id);
        this.nodes = nodes;
        this.source = source;
        this.target = target;
    }

    @Override
    public String elementId() {
        return view.elementIds.ofRelationship(id);
    }

    @Override
    public String type() {
        return names().get(0);
    }

    @Override
    public NodeValue start() {
        return new CachedNode(nodes, source);
    }

    @Override
    public NodeValue end() {
        return new CachedNode(nodes, target);
    }

    @Override
    public NodeValue otherEnd(NodeValue node) {
        return new CachedNode(nodes, node.id() == source ? target : source);
    }

    @Override
    public String toString() {
        return "Relationship[" + id + "]";
    }
}
