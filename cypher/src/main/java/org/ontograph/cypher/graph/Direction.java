package org.ontograph.cypher.graph;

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
