package org.ontograph.compat.meta;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.ontograph.store.catalog.Shape;

/** The relationships of one type and direction at the nodes of one label. */
final class RelationshipSummary {
    private final SortedSet<String> others = new TreeSet<>();
    private long relationships;
    private long nodes;
    private long opposite;

    void add(List<String> otherLabels, long count) {
        others.addAll(otherLabels);
        relationships += count;
    }

    void add(Shape.Fan fan) {
        nodes += fan.nodes();
        opposite += fan.incoming();
    }

    /** The labels at the other end. */
    SortedSet<String> others() {
        return others;
    }

    long relationships() {
        return relationships;
    }

    /** How many nodes have such a relationship. Known for the outgoing side only. */
    long nodes() {
        return nodes;
    }

    /** How many relationships of the type come in to those nodes. */
    long opposite() {
        return opposite;
    }
}
