package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.job.Job;

/** The number of each node's relationships, or the sum of their positive weights. */
public final class Degree {
    private Degree() {}

    public static double[] of(Adjacency graph, Orientation orientation, Job job) {
        double[] degrees = job.doubles(graph.nodeCount());
        if (orientation != Orientation.REVERSE) {
            Arrays.setAll(degrees, graph::weightedDegree);
        }
        for (int arc = 0, arcs = orientation == Orientation.NATURAL ? 0 : graph.arcCount(); arc < arcs; arc++) {
            double weight = graph.weight(arc);
            degrees[graph.target(arc)] += weight > 0 ? weight : 0;
        }
        return degrees;
    }
}
