package org.ontograph.cypher.plan;

import java.util.List;

/** What joins two nodes of a pattern. */
public sealed interface Traversal permits Link, Segment {
    Traversal reversed();

    /** Those of one round. */
    List<Link> links();
}
