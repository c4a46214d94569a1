package org.ontograph.cypher.value;

public non-sealed interface RelationshipValue extends EntityValue {
    String type();

    NodeValue start();

    NodeValue end();

    default NodeValue otherEnd(NodeValue node) {
        NodeValue start = start();
        return start.id() == node.id() ? end() : start;
    }

    @Override
    default Kind kind() {
        return Kind.RELATIONSHIP;
    }
}
