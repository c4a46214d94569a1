package org.ontograph.algorithms.path;

import java.util.Arrays;

/**
 * A path with the cost of reaching each of its nodes.
 *
 * @param arcs the arc that leads to each node; -1 for the first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record WeightedPath(int[] nodes, int[] arcs, double[] costs) {
    public int source() {
        return nodes[0];
    }

    public int target() {
        return nodes[nodes.length - 1];
    }

    public double totalCost() {
        return costs[costs.length - 1];
    }

    /** This path up to a place, and from there another, whose costs go on from that place's. */
    WeightedPath divertedAt(int place, WeightedPath rest) {
        int length = place + rest.nodes.length;
        WeightedPath joined = new WeightedPath(
                Arrays.copyOf(nodes, length), Arrays.copyOf(arcs, length), Arrays.copyOf(costs, length));
        System.arraycopy(rest.nodes, 1, joined.nodes, place + 1, rest.nodes.length - 1);
        System.arraycopy(rest.arcs, 1, joined.arcs, place + 1, rest.nodes.length - 1);
        System.arraycopy(rest.costs, 1, joined.costs, place + 1, rest.nodes.length - 1);
        return joined;
    }
}
