package org.ontograph.transfer;

import java.util.Locale;

/** The size of a graph, by which a transfer is checked and reported. */
public record Counts(long nodes, long relationships) {
    public Counts minus(Counts other) {
        return new Counts(nodes - other.nodes, relationships - other.relationships);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d nodes and %,d relationships", nodes, relationships);
    }
}
