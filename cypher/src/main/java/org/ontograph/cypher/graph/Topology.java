package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * A graph as ids and arrays, for operators that need no values. Ids may be sparse and of any size. What is asked for is
 * loaded on the spot, so only the statement's own thread may call, unless a method says otherwise.
 */
public interface Topology {
    /** The nodes with all the labels, or the relationships with one of the types; all, when there are none. */
    long count(Entity entity, List<String> labelsOrTypes);

    /** The ids of the nodes with all the labels, ascending. */
    long[] nodes(List<String> labels);

    /** Tells whether the node with an id has all the labels. */
    LongPredicate hasLabels(List<String> labels);

    /** The relationships with one of the types, or with any if there are none. In both directions a self-loop is there once. */
    Adjacency adjacency(Direction direction, List<String> types);

    /** Some relationships of every node. */
    interface Adjacency {
        /** Takes the same time for a hub as for a leaf. */
        long degree(long node);

        /** How many of a node's relationships lead to another. Takes logarithmic time. */
        long multiplicity(long node, long neighbour);

        /** Replaces the list's content by the far end of each of a node's relationships, ascending. */
        void neighbours(long node, LongArrayList into);

        /** Replaces the lists' contents by the far end and the id of each of a node's relationships, in any one order. */
        void relationships(long node, LongArrayList neighbours, LongArrayList ids);

        /** Loads all that these nodes need. Any number of threads may then ask the result about them, and no others. */
        Adjacency loadedFor(long[] nodes);
    }
}
