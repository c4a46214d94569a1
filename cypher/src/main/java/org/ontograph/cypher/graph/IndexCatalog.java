package org.ontograph.cypher.graph;

import java.util.List;

/** The indexes that the planner may count on. */
@FunctionalInterface
public interface IndexCatalog {
    /** An index that finds entities by equality on its first keys, or by a range of the very first. */
    record Index(List<String> keys, boolean unique) {}

    List<Index> indexes(Entity entity, String labelOrType);
}
