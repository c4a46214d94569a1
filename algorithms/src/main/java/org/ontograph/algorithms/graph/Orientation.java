package org.ontograph.algorithms.graph;

/** Which way a projected relationship points. */
public enum Orientation {
    NATURAL,
    REVERSE,
    UNDIRECTED
}
