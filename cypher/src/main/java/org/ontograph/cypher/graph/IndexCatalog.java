package org.ontograph.cypher.graph;

import java.util.List;
import java.util.Map;

/** The indexes that the planner may count on, and the declared types that it must heed. */
@FunctionalInterface
public interface IndexCatalog {
    /** An index that finds entities by equality on its first keys, or by a range of the very first. */
    record Index(List<String> keys, boolean unique) {}

    List<Index> indexes(Entity entity, String labelOrType);

    /** The labels that the ontology declares, each with those of its ancestors. */
    default Map<String, List<String>> declaredLabels() {
        return Map.of();
    }
}
