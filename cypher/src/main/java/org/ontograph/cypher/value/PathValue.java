package org.ontograph.cypher.value;

import java.util.ArrayList;
import java.util.List;

/** A walk: relationship {@code i} joins nodes {@code i} and {@code i + 1}, in either direction. */
public record PathValue(List<NodeValue> nodes, List<RelationshipValue> relationships) implements Value {
    public PathValue {
        if (nodes.size() != relationships.size() + 1) {
            throw new IllegalArgumentException("A path has one node more than it has relationships");
        }
    }

    /** The path that follows the relationships, in order, from a node. */
    public static PathValue from(NodeValue start, List<RelationshipValue> relationships) {
        List<NodeValue> nodes = new ArrayList<>(relationships.size() + 1);
        nodes.add(start);
        for (RelationshipValue relationship : relationships) {
            nodes.add(relationship.otherEnd(nodes.get(nodes.size() - 1)));
        }
        return new PathValue(nodes, relationships);
    }

    @Override
    public Kind kind() {
        return Kind.PATH;
    }
}
