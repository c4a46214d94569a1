package org.ontograph.algorithms.path;

import java.util.function.IntToDoubleFunction;
import org.ontograph.algorithms.graph.NodeColumn;

/** A*'s estimate: the distance on the globe from each node to one of them, in nautical miles. */
public record Haversine(NodeColumn latitudes, NodeColumn longitudes, int target) implements IntToDoubleFunction {
    private static final double EARTH_RADIUS = 6371 * 0.539957;

    @Override
    public double applyAsDouble(int node) {
        double from = Math.toRadians(latitudes.number(node));
        double to = Math.toRadians(latitudes.number(target));
        double north = Math.sin((to - from) / 2);
        double east = Math.sin(Math.toRadians(longitudes.number(target) - longitudes.number(node)) / 2);
        double haversine = north * north + Math.cos(from) * Math.cos(to) * east * east;
        // Nothing is known of a node without coordinates.
        return Double.isNaN(haversine) ? 0 : 2 * EARTH_RADIUS * Math.asin(Math.sqrt(Math.min(1, haversine)));
    }
}
