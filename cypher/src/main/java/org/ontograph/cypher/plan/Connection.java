package org.ontograph.cypher.plan;

import java.util.List;

/** Two nodes of a pattern and what joins them, in the order in which it is followed. */
public record Connection(String from, Traversal traversal, String to) {
    public Connection reversed() {
        return new Connection(to, traversal.reversed(), from);
    }

    /** The variables that following it binds, apart from its ends. */
    public List<String> variables() {
        return traversal instanceof Link link ? List.of(link.relationship()) : ((Segment) traversal).variables();
    }
}
