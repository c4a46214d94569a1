package org.ontograph.cypher.graph;

import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Makes handles from what never changes of a relationship, so also of a deleted one. They load their data together. */
@FunctionalInterface
public interface RelationshipFactory {
    RelationshipValue of(long id, NodeValue start, String type, NodeValue end);
}
