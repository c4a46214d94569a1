package org.ontograph.cypher.graph;

/** One statement's view of one graph. */
public interface Graph extends GraphReader, GraphWriter {}
