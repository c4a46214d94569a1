package org.ontograph.cypher.value;

import java.util.Map;

/** A relationship that is stored nowhere, between stored or virtual nodes. */
public final class VirtualRelationship extends VirtualEntity implements RelationshipValue {
    private final NodeValue start;
    private final String type;
    private final NodeValue end;

    public VirtualRelationship(NodeValue start, String type, NodeValue end, Map<String, Value> properties) {
        super(properties);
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
    public Kind kind() {
        return Kind.RELATIONSHIP;
    }
}
