package org.ontograph.cypher.graph;

/** The two kinds of thing that a graph holds. */
public enum Entity {
    NODE,
    RELATIONSHIP
}
