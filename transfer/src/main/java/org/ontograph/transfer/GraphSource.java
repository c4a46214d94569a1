package org.ontograph.transfer;

import java.util.function.Consumer;

/** A graph that is read once, in constant memory: all nodes, then all relationships. */
public interface GraphSource {
    void readNodes(Consumer<NodeRow> nodes);

    void readRelationships(Consumer<RelationshipRow> relationships);
}
