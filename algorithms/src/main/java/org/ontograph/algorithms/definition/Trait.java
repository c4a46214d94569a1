package org.ontograph.algorithms.definition;

/** How an algorithm differs from the plainest. */
public enum Trait {
    /** Takes a {@code relationshipWeightProperty}. */
    WEIGHTED,
    NEEDS_UNDIRECTED,
    /** Sees the live graph undirected, unless the call says otherwise. */
    PREFERS_UNDIRECTED,
    IGNORES_RELATIONSHIPS,
    /** Has one procedure, which streams and has no mode in its name. */
    MODELESS
}
