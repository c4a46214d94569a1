package org.ontograph.cypher.plan;

/** What joins two nodes of a pattern. */
public sealed interface Traversal permits Link, Segment {
    Traversal reversed();
}
