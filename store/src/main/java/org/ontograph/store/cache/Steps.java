package org.ontograph.store.cache;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.ontograph.cypher.value.RelationshipValue;

/** Some relationships of one node, whose handles are made as they are read. */
final class Steps extends AbstractList<RelationshipValue> implements RandomAccess {
    private static final int[] NONE = {};

    private final View nodes;
    private final View relationships;
    private final int node;

    /** The far node and the id of each; the outgoing come first. */
    private int[] pairs = NONE;

    private int length;
    private int outgoingLength;

    Steps(View nodes, View relationships, int node) {
        this.nodes = nodes;
        this.relationships = relationships;
        this.node = node;
    }

    /** Adds the runs of the wanted types from an {@link Adjacency} array. */
    void addRuns(int[] runs, boolean[] types, boolean outgoing, boolean withLoops) {
        for (int run = 0; run < runs.length; run += Adjacency.RUN_HEADER + runs[run + 1]) {
            if (types[runs[run]]) {
                int first = run + Adjacency.RUN_HEADER;
                pairs = Arrays.copyOf(pairs, length + runs[run + 1]);
                if (withLoops) {
                    System.arraycopy(runs, first, pairs, length, runs[run + 1]);
                    length += runs[run + 1];
                } else {
                    addApartFromLoops(runs, first, first + runs[run + 1]);
                }
            }
        }
        outgoingLength = outgoing ? length : outgoingLength;
    }

    /** Those that lead to a node. */
    List<RelationshipValue> leadingTo(long far) {
        List<RelationshipValue> found = List.of();
        for (int i = 0; i < length; i += 2) {
            if (pairs[i] == far) {
                found = found.isEmpty() ? new ArrayList<>(1) : found;
                found.add(get(i / 2));
            }
        }
        return found;
    }

    @Override
    public RelationshipValue get(int index) {
        int at = 2 * Objects.checkIndex(index, size());
        return at < outgoingLength
                ? new CachedRelationship(relationships, pairs[at + 1], nodes, node, pairs[at])
                : new CachedRelationship(relationships, pairs[at + 1], nodes, pairs[at], node);
    }

    @Override
    public int size() {
        return length / 2;
    }

    private void addApartFromLoops(int[] runs, int first, int end) {
        for (int i = first; i < end; i += 2) {
            if (runs[i] != node) {
                pairs[length++] = runs[i];
                pairs[length++] = runs[i + 1];
            }
        }
    }
}
