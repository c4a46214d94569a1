package org.ontograph.transfer;

import java.util.Locale;

/** The size of a graph, by which a transfer is checked and reported. */
public record GraphSize(long nodes, long relationships) {
    public GraphSize minus(GraphSize other) {
        return new GraphSize(nodes - other.nodes, relationships - other.relationships);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d nodes and %,d relationships", nodes, relationships);
    }
}
