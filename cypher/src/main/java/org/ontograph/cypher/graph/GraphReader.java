package org.ontograph.cypher.graph;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/**
 * Reads of a graph, each for a whole batch. They see the statement's own writes. A node must have all the given labels
 * and a relationship one of the given types; an empty list allows any. A list of lists has one entry for each input.
 */
public interface GraphReader {
    /** Whether a read costs no round trip, so that nothing is gained by reading ahead. */
    default boolean isInMemory() {
        return false;
    }

    /** The graph as arrays of ids, if it is in memory. It does not show writes that the statement makes later. */
    default Optional<Topology> topology() {
        return Optional.empty();
    }

    /** Present if the graph is in memory. */
    default Optional<IdReader> idReader() {
        return Optional.empty();
    }

    /** Tells which rows are worked on next, so that what is read for one of their entities can be read for all. */
    default void expect(List<Value[]> rows) {}

    Cursor<NodeValue> scanNodes(List<String> labels);

    Cursor<RelationshipValue> scanRelationships(List<String> types);

    /** For each tuple, the nodes whose properties under {@code keys} equal it. Null, NaN and maps match nothing. */
    List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples);

    List<List<RelationshipValue>> seekRelationships(List<String> types, List<String> keys, List<List<Value>> tuples);

    /** The id that an element id could stand for. Whether it does is seen by comparing it with what is found. */
    default OptionalLong idOf(String elementId) {
        return ElementIds.idOf(elementId);
    }

    /** Those of the nodes that exist, in any order. */
    List<NodeValue> nodesById(long[] ids);

    List<RelationshipValue> relationshipsById(long[] ids);

    /** Handles for nodes that are known to exist, in the order given; reads nothing. */
    List<NodeValue> nodeHandles(long[] ids);

    /** The same for one id that {@link #neighbours} or an {@link IdReader} gave. */
    default NodeValue nodeHandle(long id) {
        return nodeHandles(new long[] {id}).get(0);
    }

    /** For each node, how many relationships {@link #expand} would give. */
    default long[] degrees(List<NodeValue> nodes, Direction direction, List<String> types) {
        return expand(nodes, direction, types).stream().mapToLong(List::size).toArray();
    }

    /** For each node, its relationships. A self-loop is there once. */
    List<List<RelationshipValue>> expand(List<NodeValue> nodes, Direction direction, List<String> types);

    /** For each pair of nodes, the relationships between them. */
    List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types);

    /**
     * The ids at each distance from a node in turn, from 1 on and each once, if the graph has a quicker way to them than {@link
     * #neighbours}.
     *
     * @param revisitsStart whether a cycle leads to the start again
     */
    default Optional<Supplier<long[]>> levels(
            NodeValue start, boolean revisitsStart, Direction direction, List<String> types) {
        return Optional.empty();
    }

    /** The distinct ids of the nodes one step from any of the given ones. */
    long[] neighbours(long[] nodeIds, Direction direction, List<String> types);
}
