package org.ontograph.cypher.plan;

/** What joins two nodes of a pattern. */
public sealed interface Leg permits Link, Segment {
    Leg reversed();
}
