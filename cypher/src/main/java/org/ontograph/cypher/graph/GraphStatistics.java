package org.ontograph.cypher.graph;

import java.util.List;

/** What the planner may know of a graph. Estimates steer speed, never answers. */
public interface GraphStatistics {
    /** The property keys of each range index or uniqueness constraint on a label. */
    List<List<String>> nodeIndexes(String label);

    List<List<String>> relationshipIndexes(String type);

    /** Roughly how many nodes have all these labels. */
    double estimateNodes(List<String> labels);
}
