package org.ontograph.cypher.runtime.path;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** A path that grows and shrinks at its end, and has no relationship twice. */
final class Trail {

    private final List<NodeValue> nodes = new ArrayList<>();
    private final List<RelationshipValue> relationships = new ArrayList<>();
    private final IdStack ids = new IdStack();

    Trail(NodeValue start) {
        nodes.add(start);
    }

    int length() {
        return relationships.size();
    }

    NodeValue node(int position) {
        return nodes.get(position);
    }

    NodeValue end() {
        return nodes.get(length());
    }

    RelationshipValue relationship(int position) {
        return relationships.get(position);
    }

    /** Adds a step, unless the trail has its relationship. */
    boolean extend(RelationshipValue relationship, NodeValue node) {
        if (!ids.add(relationship.id())) {
            return false;
        }
        relationships.add(relationship);
        nodes.add(node);
        return true;
    }

    void retract() {
        nodes.remove(length());
        relationships.remove(length() - 1);
        ids.removeLast();
    }
}
