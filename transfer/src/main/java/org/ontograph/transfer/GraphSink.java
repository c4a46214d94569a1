package org.ontograph.transfer;

/** Takes a graph. It may hold rows back until they end. */
public interface GraphSink {
    void add(NodeRow node);

    void endNodes();

    void add(RelationshipRow relationship);

    void endRelationships();
}
