package org.ontograph.cypher.runtime.path;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** A path that grows and shrinks at its end, and repeats only what its mode allows. */
final class Trail {

    private final List<NodeValue> nodes = new ArrayList<>();
    private final List<RelationshipValue> relationships = new ArrayList<>();
    private final IdStack ids = new IdStack();

    private final PathPattern.Mode mode;

    Trail(NodeValue start, PathPattern.Mode mode) {
        this.mode = mode;
        if (mode == PathPattern.Mode.ACYCLIC) {
            ids.add(start.id());
        }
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

    /** Adds a step, unless it repeats what may not be repeated. */
    boolean extend(RelationshipValue relationship, NodeValue node) {
        if (mode != PathPattern.Mode.WALK
                && !ids.add(mode == PathPattern.Mode.ACYCLIC ? node.id() : relationship.id())) {
            return false;
        }
        relationships.add(relationship);
        nodes.add(node);
        return true;
    }

    void retract() {
        nodes.remove(length());
        relationships.remove(length() - 1);
        if (mode != PathPattern.Mode.WALK) {
            ids.removeLast();
        }
    }
}
