package org.ontograph.algorithms.graph;

import java.util.List;

/** A property of the nodes with some labels of a projection. Its column has a place for every node. */
public record NodeProperty(PropertySchema schema, List<String> labels, NodeColumn column) {}
