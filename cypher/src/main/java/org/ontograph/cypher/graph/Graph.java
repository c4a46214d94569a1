package org.ontograph.cypher.graph;

/** One statement's view of one graph. */
public interface Graph extends GraphReader, RangeReader, GraphWriter {
    /** How many statements it has sent to the database. */
    long roundTrips();

    RelationshipFactory relationshipFactory();
}
