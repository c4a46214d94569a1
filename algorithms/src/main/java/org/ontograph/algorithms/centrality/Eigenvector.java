package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Power iteration on the adjacency matrix plus the identity. A node sends its score as it was before it was normalised. */
public final class Eigenvector {
    private Eigenvector() {}

    public static Ranks of(Adjacency graph, int[] sources, double tolerance, int maxIterations, Job job) {
        int count = graph.nodeCount();
        Inflow inflow = new Inflow(graph, job);
        double[] scores =
                Ranks.initialScores(count, sources, 1.0 / (sources.length == 0 ? count : sources.length), job);
        double[] next = job.doubles(count);
        double[] sent = job.doubles(count);
        double[] divisors = job.doubles(count);
        Arrays.setAll(divisors, node -> graph.isWeighted() ? graph.weightedDegree(node) : 1);
        for (int iteration = 0; iteration < maxIterations; iteration++) {
            job.progress(iteration, maxIterations);
            double length = Math.sqrt(job.sum(count, (from, to) -> {
                double squares = 0;
                for (int node = from; node < to; node++) {
                    next[node] = scores[node] + inflow.of(node, sent);
                    squares += next[node] * next[node];
                }
                return squares;
            }));
            double unsettled = job.sum(count, (from, to) -> {
                int changed = 0;
                for (int node = from; node < to; node++) {
                    sent[node] = divisors[node] > 0 ? next[node] / divisors[node] : 0;
                    changed += Math.abs(next[node] / length - scores[node]) > tolerance ? 1 : 0;
                    scores[node] = next[node] / length;
                }
                return changed;
            });
            if (iteration > 0 && unsettled == 0) {
                return new Ranks(scores, iteration, true);
            }
        }
        return new Ranks(scores, maxIterations, false);
    }
}
