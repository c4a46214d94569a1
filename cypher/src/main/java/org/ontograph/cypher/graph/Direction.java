package org.ontograph.cypher.graph;

/** Which way a relationship points, seen from the node at which it is followed. */
public enum Direction {
    OUTGOING,
    INCOMING,
    BOTH;

    public Direction reversed() {
        return switch (this) {
            case OUTGOING -> INCOMING;
            case INCOMING -> OUTGOING;
            case BOTH -> BOTH;
        };
    }
}
