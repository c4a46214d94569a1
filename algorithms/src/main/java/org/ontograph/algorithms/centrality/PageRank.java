package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/**
 * PageRank and ArticleRank. A node passes on only what it gained in the last iteration, and nothing once that is within
 * the tolerance. The first iteration just sets out the start.
 */
public final class PageRank {
    private final Inflow inflow;
    private final double damping;
    private final double tolerance;
    private final Job job;
    private final double[] divisors;
    private final double[] scores;

    /**
     * @param sources where the walk restarts; none for everywhere
     * @param dampsLowDegrees whether the mean degree is added to each node's own, as ArticleRank does
     */
    public PageRank(
            Adjacency graph, int[] sources, double damping, double tolerance, boolean dampsLowDegrees, Job job) {
        this.damping = damping;
        this.tolerance = tolerance;
        this.job = job;
        inflow = new Inflow(graph, job);
        scores = Ranks.initialScores(graph.nodeCount(), sources, 1 - damping, job);
        divisors = job.doubles(scores.length);
        double added = dampsLowDegrees ? (double) graph.arcCount() / graph.nodeCount() : 0;
        job.forEach(scores.length, (from, to) -> {
            for (int node = from; node < to; node++) {
                double degree = graph.weightedDegree(node);
                divisors[node] = degree > 0 ? degree + added : Double.POSITIVE_INFINITY;
            }
        });
    }

    public Ranks run(int maxIterations) {
        double[][] sent = {job.doubles(scores.length), job.doubles(scores.length)};
        Arrays.setAll(sent[0], node -> scores[node] / divisors[node]);
        for (int iteration = 1; iteration < maxIterations; iteration++) {
            job.progress(iteration, maxIterations);
            double[] received = sent[(iteration - 1) % 2];
            double[] sending = sent[iteration % 2];
            if (job.sum(scores.length, (from, to) -> step(from, to, received, sending)) == 0) {
                return new Ranks(scores, iteration, true);
            }
        }
        return new Ranks(scores, maxIterations, false);
    }

    /** Gives how many nodes are still active. */
    private int step(int from, int to, double[] received, double[] sending) {
        int active = 0;
        for (int node = from; node < to; node++) {
            double gain = damping * inflow.of(node, received);
            scores[node] += gain;
            sending[node] = gain > tolerance ? gain / divisors[node] : 0;
            active += gain > tolerance ? 1 : 0;
        }
        return active;
    }
}
